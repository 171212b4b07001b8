import { STEP } from '../terrain.ts';
import { beside, blocksApart, type CaveGraph, EXIT, FACE_DOWN, LADDER, LINKS, MOST_NODES, PLOT } from './cave-graph.ts';
import { FAR } from './deck.ts';

export const GOALS = 4;

// One search runs at a time, so all share their queue, which is a ring.
const queue = new Uint8Array(1024);

/**
 * How far each node is from each goal, worked out when asked for. Beyond the last plot, a way is taken to be dug
 * straight through free rock, which keeps the search to the few dozen nodes of the cave.
 */
export class Distances {
  /** The cell of each goal. */
  readonly goals: readonly number[];
  private readonly cave: CaveGraph;
  private readonly memory = new Uint8Array(3 * GOALS * MOST_NODES);
  private readonly costs = new Int16Array(this.memory.buffer, 0, GOALS * MOST_NODES);
  private readonly nexts = this.memory.subarray(2 * GOALS * MOST_NODES);

  constructor(cave: CaveGraph, goals: readonly number[]) {
    this.cave = cave;
    this.goals = goals;
  }

  copy(other: Distances): void {
    this.memory.set(other.memory);
  }

  /** The cost from a node whose own toll has been paid. */
  cost(goal: number, node: number): number {
    if ((this.cave.measured & (1 << goal)) === 0) this.measure(goal);
    return this.costs[goal * MOST_NODES + node] ?? FAR;
  }

  /** The next node on the best way; none at the goal or at the last plot. */
  next(goal: number, node: number): number {
    if ((this.cave.measured & (1 << goal)) === 0) this.measure(goal);
    return this.nexts[goal * MOST_NODES + node] ?? 0;
  }

  /** The cost from a new ladder, by way of the best one that there is. */
  fromLadder(goal: number): number {
    const { ladders, ladderCount } = this.cave;
    let least = FAR;
    for (let each = 0; each < ladderCount; each++) least = Math.min(least, STEP + this.cost(goal, ladders[each] ?? 0));
    return least;
  }

  /** The cost of digging from an empty cell, which is counted, and stepping onto the goal. */
  throughRock(goal: number, cell: number): number {
    return blocksApart(cell, this.goals[goal] ?? 0) * this.cave.deck.freeDig + STEP;
  }

  private measure(goal: number): void {
    const { cave, costs, nexts } = this;
    const { marks, cellOf, size } = cave;
    const base = goal * MOST_NODES;
    cave.measured |= 1 << goal;
    costs[base] = -1;
    for (let node = 1; node < size; node++) {
      costs[base + node] = FAR;
      nexts[base + node] = 0;
    }
    const cell = this.goals[goal] ?? 0;
    this.spread(base, cave.nodeAt[cell] ?? 0, 0);

    // The nearest plot goes first, since most others then have nothing to add.
    let nearest = 0;
    let least = FAR;
    for (let node = 1; node < size; node++) {
      if (marks[node] !== PLOT) continue;
      const blocks = blocksApart(cellOf[node] ?? 0, cell);
      if (blocks >= least) continue;
      nearest = node;
      least = blocks;
    }
    if (nearest !== 0) this.digFrom(goal, nearest);
    for (let node = size - 1; node > 0; node--) if (marks[node] === PLOT && node !== nearest) this.digFrom(goal, node);
  }

  private digFrom(goal: number, plot: number): void {
    const { cave } = this;
    const { digCosts, freeDig } = cave.deck;
    const cell = cave.cellOf[plot] ?? 0;
    const known = this.costs[goal * MOST_NODES + plot] ?? FAR;
    if (this.throughRock(goal, cell) - freeDig >= known) return;
    const needs = cave.needs[cell] ?? 0;
    let least = known;
    for (let side = 0; side < 4; side++) {
      if (needs & (17 << side)) continue;
      const rarer = (digCosts[needs | (1 << side)] ?? FAR) - (digCosts[needs] ?? 0);
      least = Math.min(least, rarer + this.throughRock(goal, beside(cell, side)));
    }
    if (least < known) this.spread(goal * MOST_NODES, plot, least);
  }

  private spread(base: number, origin: number, cost: number): void {
    const { cave, costs, nexts } = this;
    const { links, marks, ladders } = cave;
    const webCost = STEP * cave.deck.prices.web;
    costs[base + origin] = cost;
    nexts[base + origin] = 0;
    queue[0] = origin;
    for (let head = 0, tail = 1; head < tail; head++) {
      const node = queue[head & 1023] ?? 0;
      const through = (costs[base + node] ?? FAR) + (cave.costs[node] ?? FAR);
      const ways = (marks[node] ?? 0) & LADDER ? LINKS + cave.ladderCount : LINKS;
      for (let link = 0; link < ways; link++) {
        const other = (link < LINKS ? links[LINKS * node + link] : ladders[link - LINKS]) ?? 0;
        const known = costs[base + other] ?? 0;
        if (through >= known) continue;
        const total = through + webCost * cave.webAt(node, link);
        if (total >= known) continue;
        costs[base + other] = total;
        nexts[base + other] = node;
        if (((marks[other] ?? 0) & (FACE_DOWN | EXIT)) === 0) queue[tail++ & 1023] = other;
      }
    }
  }
}
