import type { Board } from '@foolsgold/rules/saboteur';
import { START } from '@foolsgold/rules/tunnels';
import { crossings } from '../../tunnels/fitting.ts';
import { FAR, Grid, nearestGate } from '../../tunnels/grid.ts';
import { CARD, digTableOf, type Piece, pieceOf, REBUILD } from './pieces.ts';

/** How far outside the start and the goals digging is thought of, in a mine with no border. */
const MARGIN = 2;
const SPREAD = 2;
const STONE = Int16Array.from(crossings(() => 1.5 * CARD));

/** The mine as a grid. Its size never depends on the cards, so a past position measures the same at any time. */
export class Mine extends Grid<Piece> {
  /** The cells of the goals, in the order of the board's keys. */
  readonly goals: readonly number[];
  private readonly start: number;
  private readonly field: Int16Array;
  private readonly tolls: Uint8Array;

  constructor(
    { tiles, goals, options, content }: Pick<Board, 'tiles' | 'goals' | 'options' | 'content'>,
    dig = digTableOf(content),
  ) {
    const margin = options.bounds === 'open' ? MARGIN : 0;
    const extent = {
      west: -margin,
      east: content.goalDistance + margin,
      north: -SPREAD - margin,
      south: SPREAD + margin,
    };
    super(extent, [START, ...Object.keys(goals)], tiles, pieceOf, dig);
    this.start = this.indexOf(START);
    this.goals = Object.keys(goals).map((cell) => this.indexOf(cell));
    this.field = new Int16Array(4 * this.pieces.length);
    this.tolls = new Uint8Array(4 * this.pieces.length);
  }

  /** A goal that turns out a stone carries the tunnel on, though perhaps the wrong way. */
  countOnStones(): this {
    for (const goal of this.goals) this.assume(goal, STONE);
    return this;
  }

  /** Whether this piece would link one of these goals to the start, but only through a door of the barrier. */
  shutsOut(index: number, piece: Piece, barrier: number, goals: readonly number[]): boolean {
    if (barrier === 0 || ![piece, ...this.pieces].some((each) => (each?.door ?? 0) & barrier)) return false;
    const reached = (doors: number): number => {
      const linked = this.fromStart(doors, 0);
      return goals.filter((goal) => nearestGate(linked, goal) === 0).length;
    };
    return this.trying(index, piece, () => reached(0) > reached(barrier));
  }

  /** The cost from the start or a ladder to each gate. The next search overwrites it. */
  fromStart(barrier = 0, limit = FAR, wanted: readonly number[] = []): Int16Array {
    const seeds = this.seedsAt(this.start, this.pieces[this.start]?.openings ?? 0);
    for (const ladder of this.ladders) seeds.push(...this.seedsAt(ladder, this.pieces[ladder]?.ladder ?? 0));
    return this.search(seeds, barrier, limit, wanted);
  }

  /** The cost from a goal to each gate, likewise. */
  fromGoal(goal: number, barrier = 0, limit = FAR): Int16Array {
    return this.search(this.seedsAt(goal, 15), barrier, limit, []);
  }

  /** What it costs to dig to each goal, exact for those `wanted`. */
  distances(barrier = 0, wanted = this.goals): number[] {
    const field = this.fromStart(barrier, FAR, wanted);
    return this.goals.map((goal) => nearestGate(field, goal));
  }

  private seedsAt(index: number, sides: number): number[] {
    const seeds = [];
    for (let side = 0; side < 4; side++) if (sides & (1 << side)) seeds.push(this.gateBeyond(index, side), 0);
    return seeds;
  }

  private search(seeds: readonly number[], barrier: number, limit: number, wanted: readonly number[]): Int16Array {
    const { field, tolls, pieces } = this;
    tolls.fill(0);
    for (let cell = 0; barrier !== 0 && cell < pieces.length; cell++) {
      if ((pieces[cell]?.door ?? 0) & barrier) tolls.fill(REBUILD, 4 * cell, 4 * cell + 4);
    }
    this.spread(field.fill(FAR), seeds, tolls, limit, wanted);
    return field;
  }
}
