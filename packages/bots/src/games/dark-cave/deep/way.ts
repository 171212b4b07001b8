import { meets } from '../../../tunnels/fitting.ts';
import { type Piece, STEP } from '../terrain.ts';
import { beside, blocksApart, LINKS, MOST_NODES, PLOT } from './cave-graph.ts';
import { FAR } from './deck.ts';
import type { Model } from './model.ts';

/** A dwarf's best way to a goal. It is filled anew for each use, since a search follows thousands. */
export class Way {
  /** From the dwarf's own node up to `nodes[last]`. */
  readonly nodes: Uint8Array = new Uint8Array(MOST_NODES);
  last = 0;
  /** In steps, with digging and tolls at their prices. */
  length = 0;
  steps = 0;
  digs = 0;
  /** The first plot on the way, if any, and the steps that can be taken before it. */
  plot = 0;
  dug = 0;
  private needs = 0;
  private entry = 0;
  private rest = 0;
  /** The cost onward from each side of the plot, and from a ladder on it. */
  private readonly beyond = new Int32Array(5);

  follow(model: Model, from: number, goal: number): this {
    const { cave, distances } = model;
    const { nodes } = this;
    let node = from;
    let last = 0;
    this.digs = this.plot = 0;
    nodes[0] = from;
    for (let next = distances.next(goal, node); next !== 0; next = distances.next(goal, node)) {
      if (cave.marks[next] === PLOT && this.digs++ === 0) {
        this.plot = next;
        this.dug = last;
      }
      nodes[++last] = node = next;
    }
    const blocks = blocksApart(cave.cellOf[node] ?? 0, distances.goals[goal] ?? 0);
    this.last = last;
    this.length = distances.cost(goal, from) / STEP;
    this.steps = last + blocks;
    this.digs += Math.max(0, blocks - 1);
    if (this.plot === 0) this.dug = last;
    else this.lookBeyond(model, goal);
    return this;
  }

  passes(node: number): boolean {
    for (let place = 1; place <= this.last; place++) if (this.nodes[place] === node) return true;
    return false;
  }

  fits(piece: Piece): boolean {
    return this.plot !== 0 && meets(piece.openings, this.needs);
  }

  /** About how many steps are saved by a card that fits the first plot: negative if it leads astray. */
  saving(piece: Piece): number {
    const { costs, doors, ladder } = piece;
    const { beyond, entry } = this;
    let least = ladder < 0 ? FAR : piece.span(doors[entry] ?? -1, ladder) + (beyond[4] ?? FAR);
    for (let side = 0; side < 4; side++)
      least = Math.min(least, (costs[4 * entry + side] ?? FAR) + (beyond[side] ?? FAR));
    return Math.max(-10, (this.rest - least) / STEP);
  }

  private lookBeyond({ cave, distances }: Model, goal: number): void {
    const { plot, beyond } = this;
    const { digCosts, freeDig } = cave.deck;
    const cell = cave.cellOf[plot] ?? 0;
    this.needs = cave.needs[cell] ?? 0;
    this.entry = cave.sideTo(plot, this.nodes[this.dug] ?? 0);
    this.rest = (cave.costs[plot] ?? FAR) + distances.cost(goal, plot);
    for (let side = 0; side < 4; side++) {
      const node = cave.links[LINKS * plot + side] ?? 0;
      const next = beside(cell, side);
      if (node !== 0) beyond[side] = (cave.costs[node] ?? FAR) + distances.cost(goal, node);
      else if (next === distances.goals[goal]) beyond[side] = STEP;
      else {
        const dig = digCosts[(cave.needs[next] ?? 0) | (1 << (side ^ 2))] ?? FAR;
        beyond[side] = distances.throughRock(goal, next) + Math.max(0, dig - freeDig);
      }
    }
    beyond[4] = distances.fromLadder(goal);
  }
}
