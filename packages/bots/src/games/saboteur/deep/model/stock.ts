import { rememberedFor } from '@foolsgold/rules';
import type { Shared } from '@foolsgold/rules/saboteur';
import { type DigTable, meets } from '../../../../tunnels/fitting.ts';
import { NO_WAY } from '../../../../tunnels/grid.ts';
import { FRONT, type Kind, kindOf, SORTS } from './kinds.ts';

const TURN = 10;
const LONGEST_WAIT = 36;
const CROSSINGS = 16;
/** All that the neighbours of a cell can ask of it: no side is both open and a wall. */
const NEEDS = Array.from({ length: 256 }, (_, needs) => needs).filter((needs) => (needs & (needs >> 4)) === 0);

// The counts lie in one array, so that one copy restores them all.
const BY_SORT = NEEDS.length * CROSSINGS;
const BY_HARM = BY_SORT + SORTS.length;
const BY_CURE = BY_HARM + FRONT.theft + 1;
const SIZE = BY_CURE + FRONT.theft + 1;

/** The counts that a card is part of. */
const countsOf = rememberedFor(({ pieces, sort, adds, removes }: Kind): number[] => {
  const crossings = NEEDS.flatMap((needs, place) => {
    const links = pieces.reduce((bits, piece) => (meets(piece.openings, needs) ? bits | piece.links : bits), 0);
    return Array.from({ length: CROSSINGS }, (_, way) => way)
      .filter((way) => links & (1 << way))
      .map((way) => place * CROSSINGS + way);
  });
  const cures = Object.values(FRONT).filter((bit) => removes & bit);
  return [...crossings, BY_SORT + sort, BY_HARM + adds, ...cures.map((bit) => BY_CURE + bit)];
});

/** The cards that have not been played face up, and what it costs to dig across a cell with them. */
export class Stock {
  /** Its tables change in place as cards are spent. */
  readonly dig: DigTable<Int16Array>;
  readonly #counts = new Int16Array(SIZE);
  readonly #costs = new Int16Array(BY_SORT);
  /** The cost of a crossing, by the number of cards that would make it. */
  readonly #prices: Int16Array;
  readonly #marked = { counts: this.#counts.slice(), costs: this.#costs.slice() };

  constructor({ content, played }: Shared) {
    const [counts, costs] = [this.#counts, this.#costs];
    let paths = 0;
    for (const [card, copies] of Object.entries(content.cards)) {
      const kind = kindOf(card);
      const left = Math.max(0, copies - (played[card] ?? 0));
      if (kind.pieces.length > 0) paths += copies;
      for (const place of countsOf(kind)) counts[place] = (counts[place] ?? 0) + left;
    }
    this.#prices = Int16Array.from({ length: paths + 1 }, (_, useful) =>
      useful === 0 ? NO_WAY : Math.round(TURN + Math.min(LONGEST_WAIT, paths / useful)),
    );
    for (let place = 0; place < BY_SORT; place++) costs[place] = this.#prices[counts[place] ?? 0] ?? NO_WAY;
    const tables = Array<Int16Array>(256).fill(costs);
    NEEDS.forEach((needs, place) => (tables[needs] = costs.subarray(place * CROSSINGS, (place + 1) * CROSSINGS)));
    this.dig = (needs) => tables[needs] ?? costs;
  }

  ofSort(sort: number): number {
    return this.#counts[BY_SORT + sort] ?? 0;
  }

  /** How many cards could still put this in front of a seat. */
  harms(bit: number): number {
    return this.#counts[BY_HARM + bit] ?? 0;
  }

  /** How many could still take it away. */
  cures(bit: number): number {
    return this.#counts[BY_CURE + bit] ?? 0;
  }

  spend(kind: Kind): void {
    const counts = this.#counts;
    for (const place of countsOf(kind)) {
      const left = Math.max(0, (counts[place] ?? 0) - 1);
      counts[place] = left;
      if (place < BY_SORT) this.#costs[place] = this.#prices[left] ?? NO_WAY;
    }
  }

  mark(): void {
    this.#marked.counts.set(this.#counts);
    this.#marked.costs.set(this.#costs);
  }

  rewind(): void {
    this.#counts.set(this.#marked.counts);
    this.#costs.set(this.#marked.costs);
  }
}
