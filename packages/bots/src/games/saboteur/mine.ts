import type { Board } from '@foolsgold/rules/saboteur';
import { type Cell, makeCell, pointOf, START } from '@foolsgold/rules/tunnels';
import { crossings, type DigTable, needOf, type Needs } from '../../tunnels/fitting.ts';
import { digTableOf, NO_WAY, type Piece, pieceOf, REBUILD } from './pieces.ts';

/** A way that costs this much is as good as none. */
export const FAR = 250;
/** How far outside the start and the goals digging is thought of, in a mine with no border. */
const MARGIN = 2;
const SOLID = Int16Array.from(crossings(() => NO_WAY));
const [ROCK, PLOT, FIXED, GOAL] = [0, 1, 2, 3];

// One search runs at a time, so all share their queue: a linked list of gates for each distance.
const heads = new Int16Array(FAR);
let queue = new Int16Array(0);

/**
 * The mine as a grid of numbers, which can be changed to try a move out. A gate, `4 * cell + side`, is
 * the way into a cell by one side. The grid has a rim of rock, where cards are seen and never laid.
 */
export class Mine {
  /** The cells of the goals, in the order of the board's keys. */
  readonly goals: readonly number[];
  readonly pieces: (Piece | undefined)[];
  readonly steps: readonly number[];
  /** From a cell's first gate to the gate beyond each of its sides. */
  private readonly turns: Int16Array;
  private readonly doors: Uint8Array;
  private readonly kinds: Uint8Array;
  private readonly costs: Int16Array[];
  private readonly ladders = new Set<number>();
  private readonly dig: DigTable<Int16Array>;
  private readonly width: number;
  private readonly west: number;
  private readonly north: number;
  private readonly start: number;
  private readonly field: Int16Array;

  constructor({ tiles, goals, options, content }: Pick<Board, 'tiles' | 'goals' | 'options' | 'content'>) {
    const rim = 1 + (options.bounds === 'open' ? MARGIN : 0);
    [this.west, this.north] = [-rim, -2 - rim];
    const width = (this.width = content.goalDistance + 1 + 2 * rim);
    const size = width * (5 + 2 * rim);
    this.steps = [-width, 1, width, -1];
    this.turns = Int16Array.of(2 - 4 * width, 7, 4 * width, -3);
    this.doors = new Uint8Array(size);
    this.dig = digTableOf(content);
    this.kinds = new Uint8Array(size);
    for (let row = width; row < size - width; row += width) this.kinds.fill(PLOT, row + 1, row + width - 1);
    this.pieces = Array<Piece | undefined>(size).fill(undefined);
    this.costs = Array<Int16Array>(size).fill(SOLID);
    this.field = new Int16Array(4 * size);
    if (queue.length < 32 * size) queue = new Int16Array(32 * size);

    this.start = this.indexOf(START);
    this.kinds[this.start] = FIXED;
    this.goals = Object.keys(goals).map((cell) => this.indexOf(cell));
    for (const goal of this.goals) this.kinds[goal] = GOAL;
    for (const cell in tiles) {
      const index = this.indexOf(cell);
      if (index >= 0) this.set(index, pieceOf(tiles[cell] ?? ''));
    }
    for (let index = 0; index < size; index++) this.price(index);
  }

  /** −1 outside the grid. */
  indexOf(cell: Cell): number {
    const { x, y } = pointOf(cell);
    const index = (y - this.north) * this.width + x - this.west;
    return x >= this.west && x < this.west + this.width && index >= 0 && index < this.kinds.length ? index : -1;
  }

  cellAt(index: number): Cell {
    return makeCell((index % this.width) + this.west, Math.floor(index / this.width) + this.north);
  }

  /** Whether a card could lie here and none does. */
  isPlot(index: number): boolean {
    return this.kinds[index] === PLOT && this.pieces[index] === undefined;
  }

  needsAt(index: number): Needs {
    let needs = 0;
    for (let side = 0; side < 4; side++) {
      const piece = this.pieces[index + (this.steps[side] ?? 0)];
      if (piece) needs |= needOf(side, (piece.openings & (1 << (side ^ 2))) !== 0);
    }
    return needs;
  }

  /** Lays a card, or takes one away. */
  put(index: number, piece: Piece | undefined): void {
    if (index < 0) return;
    this.set(index, piece);
    this.price(index);
    for (const step of this.steps) if (this.isPlot(index + step)) this.price(index + step);
  }

  /** What `look` finds while the cell holds `piece`. */
  trying<Found>(index: number, piece: Piece | undefined, look: () => Found): Found {
    const before = this.pieces[index];
    this.put(index, piece);
    const found = look();
    this.put(index, before);
    return found;
  }

  /** The cost from the start or a ladder to each gate, exact up to `limit` or to the last of the `wanted` cells. The next search overwrites it. */
  fromStart(barrier = 0, limit = FAR, wanted: readonly number[] = []): Int16Array {
    const gates = this.gatesOut(this.start, this.pieces[this.start]?.openings ?? 0);
    for (const ladder of this.ladders) gates.push(...this.gatesOut(ladder, this.pieces[ladder]?.ladder ?? 0));
    return this.spread(gates, barrier, limit, wanted);
  }

  /** The cost from a goal to each gate, likewise. */
  fromGoal(goal: number, barrier = 0, limit = FAR): Int16Array {
    return this.spread(this.gatesOut(goal, 15), barrier, limit, []);
  }

  /** What it costs to dig to each goal, exact for those `wanted`. */
  distances(barrier = 0, wanted = this.goals): number[] {
    const field = this.fromStart(barrier, FAR, wanted);
    return this.goals.map((goal) => nearestGate(field, goal));
  }

  private gatesOut(index: number, sides: number): number[] {
    const gates = [];
    for (let side = 0; side < 4; side++) {
      if (sides & (1 << side)) gates.push(4 * (index + (this.steps[side] ?? 0)) + (side ^ 2));
    }
    return this.kinds[index] === ROCK ? [] : gates;
  }

  private set(index: number, piece: Piece | undefined): void {
    this.pieces[index] = piece;
    this.doors[index] = piece?.door ?? 0;
    if (piece?.ladder) this.ladders.add(index);
    else this.ladders.delete(index);
  }

  private price(index: number): void {
    const [kind, piece] = [this.kinds[index], this.pieces[index]];
    if (kind === PLOT) this.costs[index] = piece ? piece.loose : this.dig(this.needsAt(index));
    else if (kind !== ROCK) this.costs[index] = piece?.fixed ?? SOLID;
  }

  private spread(gates: readonly number[], barrier: number, limit: number, wanted: readonly number[]): Int16Array {
    const { field, costs, turns, doors } = this;
    const entries = queue;
    const last = Math.min(limit, FAR - 1);
    field.fill(FAR);
    heads.fill(-1);
    let used = 0;
    for (const gate of gates) {
      field[gate] = 0;
      entries[used] = gate;
      entries[used + 1] = heads[0] ?? -1;
      heads[0] = used;
      used += 2;
    }
    for (let distance = 0; distance <= last; distance++) {
      if ((heads[distance] ?? -1) < 0) continue;
      if (wanted.length > 0 && areReached(field, wanted, distance)) break;
      for (let entry = heads[distance] ?? -1; entry >= 0; entry = heads[distance] ?? -1) {
        heads[distance] = entries[entry + 1] ?? -1;
        const gate = entries[entry] ?? 0;
        if (field[gate] !== distance) continue;
        const table = costs[gate >> 2] ?? SOLID;
        const least = (doors[gate >> 2] ?? 0) & barrier ? REBUILD : 0;
        for (let side = 0; side < 4; side++) {
          const further = distance + Math.max(least, table[4 * (gate & 3) + side] ?? NO_WAY);
          if (further > last) continue;
          const next = (gate & ~3) + (turns[side] ?? 0);
          if (further >= (field[next] ?? 0)) continue;
          field[next] = further;
          entries[used] = next;
          entries[used + 1] = heads[further] ?? -1;
          heads[further] = used;
          used += 2;
        }
      }
    }
    return field;
  }
}

function areReached(field: Int16Array, cells: readonly number[], distance: number): boolean {
  for (const cell of cells) if (nearestGate(field, cell) > distance) return false;
  return true;
}

export function nearestGate(field: Int16Array, cell: number): number {
  const gate = 4 * cell;
  return Math.min(field[gate] ?? FAR, field[gate + 1] ?? FAR, field[gate + 2] ?? FAR, field[gate + 3] ?? FAR);
}
