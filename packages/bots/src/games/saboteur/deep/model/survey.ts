import { at } from '@foolsgold/rules';
import { meets } from '../../../../tunnels/fitting.ts';
import { FAR, nearestGate } from '../../../../tunnels/grid.ts';
import { REBUILD } from '../../pieces.ts';
import { type Board, SHUT, SOLID } from './board.ts';
import { Ends } from './ends.ts';
import { exitsOf, type Kind } from './kinds.ts';
import { ANYONE, type Links } from './links.ts';
import type { Prices } from './prices.ts';
import { REACH, spread } from './spread.ts';
import type { Works } from './works.ts';

/** A card carries an end on if it leaves this much less to dig. */
const HEADWAY = 8;

/** The steps of a search around a changed cell: the gate, the cost so far, and that with the old cost from there. */
const MOST_STEPS = 64;
const steps = {
  gates: new Int16Array(MOST_STEPS),
  spent: new Int16Array(MOST_STEPS),
  hopes: new Int16Array(MOST_STEPS),
};

/**
 * The ways to one goal. It searches the mine once, and then judges each card that is tried by a short search around
 * that card (A*, guided by the old costs). That is nearly exact, and far cheaper than searching the mine for each.
 */
export class Survey {
  /** The best ends before a card is tried. */
  readonly ends: Ends = new Ends();
  readonly #after = new Ends();
  readonly #board: Board;
  readonly #links: Links;
  readonly #prices: Prices;
  /** The cost from each gate to the goal. */
  readonly #field: Int16Array;
  readonly #targets = [0, 0, 0, 0];
  #pass = ANYONE;
  #kept = 0;
  #cap = FAR;

  constructor({ board, links }: Works, prices: Prices) {
    [this.#board, this.#links, this.#prices] = [board, links, prices];
    this.#field = new Int16Array(board.exits.length);
  }

  /** Surveys the ways to a goal for those who hold this pass, keeping track of so many ends. */
  make(goal: number, pass: number, kept: number): Ends {
    const { ends } = this;
    const { plots, mine } = this.#board;
    const { gates, count, passes } = this.#links;
    for (let side = 0; side < 4; side++) this.#targets[side] = 4 * at(mine.goals, goal) + side;
    const least = spread(this.#field, this.#targets, this.#board, this.#links, this.#prices, pass);
    this.#pass = pass;
    this.#kept = kept;
    this.#cap = Math.min(FAR, least + REACH);
    ends.clear(kept, this.#cap);
    ends.least = least;
    for (let next = 0; next < count; next++) {
      const gate = gates[next] ?? 0;
      if (plots[gate >> 2] && (passes[gate] ?? 0) & pass) ends.offer(gate, this.#field[gate] ?? FAR);
    }
    return ends;
  }

  /** The least that is left to dig once a cell has been crossed. */
  beyond(cell: number): number {
    let least = FAR;
    for (let side = 0; side < 4; side++) least = Math.min(least, this.#field[this.#board.beyond(cell, side)] ?? FAR);
    return least;
  }

  /** About what is left to dig from the best end that these tunnels reach with another pass. */
  leastFor(pass: number, { gates, count, passes }: Links): number {
    let least = this.#cap;
    for (let next = 0; next < count; next++) {
      const gate = gates[next] ?? 0;
      if ((passes[gate] ?? 0) & pass && !this.#board.pieces[gate >> 2])
        least = Math.min(least, this.#field[gate] ?? FAR);
    }
    return least;
  }

  /** The best ends while a change to a cell is tried, which leaves these tunnels. The next call overwrites them. */
  after(cell: number, links: Links): Ends {
    const { plots } = this.#board;
    const { gates, count, passes } = links;
    const field = this.#field;
    const pass = this.#pass;
    const ends = this.#after;
    ends.clear(this.#kept, this.#cap);
    if (links.into(at(this.#targets, 0) >> 2) & pass) {
      ends.least = 0;
      return ends;
    }
    const clear = this.#clearOf(cell);
    const emptied = plots[cell] ? cell : -1;
    let { bound } = ends;
    // The ends that were reached last tend to be the best, and a good one spares the search from the others.
    for (let next = count - 1; next >= 0; next--) {
      const gate = gates[next] ?? 0;
      if (plots[gate >> 2] === 0 || ((passes[gate] ?? 0) & pass) === 0) continue;
      const old = field[gate] ?? FAR;
      if (old >= bound && !(emptied >= 0 && this.#touches(gate >> 2, cell))) continue;
      ends.offer(gate, old < clear ? old : this.#onward(gate, clear, bound, emptied));
      ({ bound } = ends);
    }
    if (this.ends.gap(0) > 0) ends.least = Math.min(ends.least, this.#byRockfall(links));
    return ends;
  }

  /** Whether a card would carry the best of these ends nearer to the goal. */
  extends(ends: Ends, { pieces }: Kind): boolean {
    if (ends.count === 0) return false;
    const gate = ends.gates[0] ?? 0;
    const wanted = (ends.costs[0] ?? 0) - HEADWAY;
    for (const piece of pieces) {
      const exits = meets(piece.openings, this.#board.needs[gate >> 2] ?? 0) ? exitsOf(piece, gate & 3) : 0;
      for (let side = 0; exits >> side !== 0; side++) {
        if (exits & (1 << side) && (this.#field[this.#board.beyond(gate >> 2, side)] ?? FAR) < wanted) return true;
      }
    }
    return false;
  }

  #touches(one: number, other: number): boolean {
    const apart = Math.abs(one - other);
    return apart <= 1 || 4 * apart === this.#board.turns[2];
  }

  /** Costs only fall along a way, so from a gate that costs less than this, the way is clear of a change to the cell. */
  #clearOf(cell: number): number {
    let clear = nearestGate(this.#field, cell);
    for (let side = 0; side < 4; side++) {
      const next = this.#board.beyond(cell, side) >> 2;
      if (this.#board.plots[next]) clear = Math.min(clear, nearestGate(this.#field, next));
    }
    return Math.max(1, clear);
  }

  /** The cost from a gate to the goal in the changed mine, or `bound` if it is no less. */
  #onward(first: number, clear: number, bound: number, emptied: number): number {
    const { turns, plots, needs, fares, doors } = this.#board;
    const { gates, spent, hopes } = steps;
    let best = bound;
    gates[0] = first;
    spent[0] = hopes[0] = 0;
    for (let count = 1, step = 0; step >= 0;) {
      const gate = gates[step] ?? 0;
      const cell = gate >> 2;
      const inside = (spent[step] ?? 0) + ((doors[cell] ?? 0) & this.#pass ? REBUILD : 0);
      hopes[step] = FAR;
      let left = plots[cell] ? this.#prices.faresAt(needs[cell] ?? 0, gate & 3) : (fares[gate] ?? SOLID);
      for (let side = 0; side < 4; side++, left >>= 8) {
        if ((left & SHUT) === SHUT) continue;
        const next = 4 * cell + (turns[side] ?? 0);
        const cost = inside + (left & SHUT);
        // A wall of the card that was brought down may have shut this gate, so its old cost says nothing.
        const old = Math.min(this.#field[next] ?? FAR, cell === emptied && plots[next >> 2] ? clear : FAR);
        if (cost + old >= best) continue;
        if (old < clear) {
          best = cost + old;
          continue;
        }
        let place = 0;
        while (place < count && gates[place] !== next) place++;
        if (place === MOST_STEPS || (place < count && (spent[place] ?? 0) <= cost)) continue;
        if (place === count) count++;
        gates[place] = next;
        spent[place] = cost;
        hopes[place] = cost + old;
      }
      step = -1;
      for (let place = count - 1, least = best; place >= 0; place--) {
        if ((hopes[place] ?? FAR) < least) least = hopes[(step = place)] ?? FAR;
      }
    }
    return best;
  }

  /** The shortest way that begins by bringing a card down. */
  #byRockfall({ gates, count, passes }: Links): number {
    let least = FAR;
    for (let next = 0; next < count; next++) {
      const gate = gates[next] ?? 0;
      if ((passes[gate] ?? 0) & this.#pass && this.#board.isRemovable(gate >> 2)) {
        least = Math.min(least, REBUILD + this.beyond(gate >> 2));
      }
    }
    return least;
  }
}
