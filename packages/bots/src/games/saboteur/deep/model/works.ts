import { at } from '@foolsgold/rules';
import type { Shared } from '@foolsgold/rules/saboteur';
import { type DigTable, meets, needOf } from '../../../../tunnels/fitting.ts';
import { FAR, nearestGate } from '../../../../tunnels/grid.ts';
import { Mine } from '../../mine.ts';
import type { Piece } from '../../pieces.ts';
import { Ends, SETBACK } from './ends.ts';
import { exitsOf, type Kind } from './kinds.ts';
import { Links } from './links.ts';

/** How far beyond the shortest way costs are searched, and from where on an end is as good as none. */
const [SEARCHED, CAP] = [36, 48];
/** A search goes this much further than seems needed, so that it seldom has to be made twice. */
const SLACK = 8;

/** What is known of the way to one goal. */
class Survey {
  /** The cost from the goal to each gate, exact up to `limit`. */
  readonly field: Int16Array;
  limit = 0;
  shortest = FAR;
  /** By half the pass, each with the number of the change after which it was found. */
  readonly ends = [0, 1, 2].map(() => ({ ends: new Ends(), change: -1 }));

  constructor(gates: number) {
    this.field = new Int16Array(gates);
  }

  copy({ field, limit, shortest }: Survey): void {
    this.field.set(field);
    [this.limit, this.shortest] = [limit, shortest];
  }
}

/**
 * The mine of an imagined round. It searches from each goal once after a change, and judges every card that
 * could follow from those costs alone, which is nearly exact and far cheaper than a search for each.
 */
export class Works {
  readonly mine: Mine;
  readonly links: Links;
  /** What the neighbours ask of each cell. */
  readonly needs: Uint8Array;
  readonly #dig: DigTable<Int16Array>;
  readonly #surveys: readonly Survey[];
  readonly #marked: readonly Survey[];
  readonly #replaced: [number, Piece | undefined][] = [];
  readonly #trial = new Ends();
  readonly #cut: Links;
  /** The side of a cell on which another lies, or −1, by the difference of their numbers plus the number of cells. */
  readonly #sides: Int8Array;
  #changes = 0;

  constructor(shared: Shared, dig: DigTable<Int16Array>) {
    const mine = (this.mine = new Mine(shared, dig).countOnStones());
    const cells = mine.pieces.length;
    this.#dig = dig;
    this.#sides = new Int8Array(2 * cells).fill(-1);
    mine.steps.forEach((step, side) => (this.#sides[cells + step] = side));
    [this.links, this.#cut] = [new Links(mine), new Links(mine)];
    this.needs = new Uint8Array(cells).map((_, cell) => (mine.isInside(cell) ? mine.needsAt(cell) : 0));
    this.#surveys = mine.goals.map(() => new Survey(4 * cells));
    this.links.follow();
    mine.goals.forEach((_, goal) => this.#search(goal, FAR));
    this.#marked = mine.goals.map(() => new Survey(4 * cells));
  }

  isFaceDown(goal: number): boolean {
    return this.mine.pieces[this.mine.goals[goal] ?? 0] === undefined;
  }

  /** The best open ends on the way to a goal, for those who hold this pass. */
  endsFor(goal: number, pass: number): Ends {
    const { field, shortest, ends: byPass } = at(this.#surveys, goal);
    const known = at(byPass, pass >> 1);
    if (known.change === this.#changes) return known.ends;
    const { mine, links } = this;
    known.change = this.#changes;
    known.ends.clear(Math.min(FAR, shortest + CAP));
    for (let next = 0; next < links.count; next++) {
      const gate = links.gates[next] ?? 0;
      if ((links.passes[gate] ?? 0) & pass && mine.isPlot(gate >> 2)) known.ends.offer(gate, mine.onward(gate, field));
    }
    return known.ends;
  }

  /** The least that is left to dig from a cell to a goal. */
  beyond(goal: number, cell: number): number {
    return nearestGate(at(this.#surveys, goal).field, cell);
  }

  /** The ends after a lay. The next trial overwrites them. */
  afterLay(goal: number, pass: number, cell: number, piece: Piece): Ends {
    const { mine, links } = this;
    const { field } = at(this.#surveys, goal);
    const before = this.endsFor(goal, pass);
    const trial = this.#trial;
    trial.clear(before.cap);
    let entries = 0;
    let exits = piece.ladder;
    for (let side = 0; side < 4; side++) {
      if (((links.passes[4 * cell + side] ?? 0) & pass) === 0) continue;
      entries |= 1 << side;
      if ((piece.door & pass) === 0) exits |= exitsOf(piece, side);
    }
    for (let side = 0; side < 4; side++) {
      if (exits & ~entries & (1 << side)) trial.offer(mine.gateBeyond(cell, side), field[4 * cell + side] ?? FAR);
    }
    for (let rank = 0; rank < before.count; rank++) {
      const gate = before.gates[rank] ?? 0;
      if (gate >> 2 === cell) continue;
      const side = this.#sides[(gate >> 2) - cell + this.needs.length] ?? -1;
      if (side < 0) trial.offer(gate, before.costs[rank] ?? FAR);
      else {
        const needs = (this.needs[gate >> 2] ?? 0) | needOf(side ^ 2, (piece.openings & (1 << side)) !== 0);
        trial.offer(gate, this.#across(gate, needs, field, side ^ 2));
      }
    }
    return trial;
  }

  /** The tunnels as they would be without a card. The next call overwrites them. */
  linksWithout(cell: number): Links {
    this.#cut.follow(cell);
    return this.#cut;
  }

  /** The ends after a rockfall that leaves these links. The next trial overwrites them. */
  afterRockfall(goal: number, pass: number, cell: number, { passes }: Links): Ends {
    const { field } = at(this.#surveys, goal);
    const before = this.endsFor(goal, pass);
    const trial = this.#trial;
    trial.clear(before.cap);
    for (let gate = 4 * cell; gate < 4 * cell + 4; gate++) {
      if ((passes[gate] ?? 0) & pass) trial.offer(gate, this.#across(gate, this.needs[cell] ?? 0, field, -1));
    }
    for (let rank = 0; rank < before.count; rank++) {
      const gate = before.gates[rank] ?? 0;
      if ((passes[gate] ?? 0) & pass) trial.offer(gate, before.costs[rank] ?? FAR);
    }
    return trial;
  }

  /** Whether a card would carry the best of these ends nearer to their goal. */
  extends(goal: number, ends: Ends, { pieces }: Kind): boolean {
    const gate = ends.gates[0] ?? 0;
    if (ends.count === 0) return false;
    const { field } = at(this.#surveys, goal);
    const needs = (this.needs[gate >> 2] ?? 0) | needOf(gate & 3, true);
    for (const piece of pieces) {
      const exits = meets(piece.openings, needs) ? exitsOf(piece, gate & 3) : 0;
      for (let side = 0; exits >> side !== 0; side++) {
        if (exits & (1 << side) && (field[(gate & ~3) + side] ?? FAR) < ends.first - SLACK) return true;
      }
    }
    return false;
  }

  /** Lays a card or takes one away. The costs are out of date until `survey` is called. */
  change(cell: number, piece: Piece | undefined): void {
    this.#replaced.push([cell, this.mine.pieces[cell]]);
    this.#put(cell, piece);
    this.links.follow();
    this.#changes += 1;
  }

  /** Brings the costs to a goal up to date after a change to a cell, which should have gained about this much. */
  survey(goal: number, cell: number, gain: number): void {
    const survey = at(this.#surveys, goal);
    const { field, shortest } = survey;
    if (nearestGate(field, cell) > shortest + SETBACK) survey.shortest = this.#shortestIn(field);
    else this.#search(goal, shortest - gain + SEARCHED + SLACK);
    if (survey.limit < Math.min(FAR, survey.shortest + SEARCHED)) this.#search(goal, survey.shortest + SEARCHED);
  }

  mark(): void {
    this.#replaced.length = 0;
    this.#marked.forEach((survey, goal) => survey.copy(at(this.#surveys, goal)));
  }

  rewind(): void {
    for (let last = this.#replaced.pop(); last; last = this.#replaced.pop()) this.#put(last[0], last[1]);
    this.mine.countOnStones();
    this.links.follow();
    this.#surveys.forEach((survey, goal) => survey.copy(at(this.#marked, goal)));
    this.#changes += 1;
  }

  #put(cell: number, piece: Piece | undefined): void {
    const { mine, needs } = this;
    mine.put(cell, piece);
    for (const step of mine.steps) if (mine.isInside(cell + step)) needs[cell + step] = mine.needsAt(cell + step);
  }

  /** The cost from a gate across its empty cell and on to the goal, but not by the side `shut`. */
  #across(gate: number, needs: number, field: Int16Array, shut: number): number {
    const table = this.#dig(needs);
    let least = FAR;
    for (let side = 0; side < 4; side++) {
      if (side === shut) continue;
      least = Math.min(least, (table[4 * (gate & 3) + side] ?? FAR) + (field[(gate & ~3) + side] ?? FAR));
    }
    return least;
  }

  #search(goal: number, limit: number): void {
    const survey = at(this.#surveys, goal);
    survey.field.set(this.mine.fromGoal(at(this.mine.goals, goal), 0, limit));
    survey.limit = limit;
    survey.shortest = this.#shortestIn(survey.field);
  }

  #shortestIn(field: Int16Array): number {
    const { mine, links } = this;
    let least = FAR;
    for (let next = 0; next < links.count; next++) {
      const gate = links.gates[next] ?? 0;
      least = Math.min(least, field[mine.gateBeyond(gate >> 2, gate & 3)] ?? FAR);
    }
    return least;
  }
}
