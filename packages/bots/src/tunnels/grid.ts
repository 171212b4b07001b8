import { type Cell, makeCell, pointOf } from '@foolsgold/rules/tunnels';
import { crossings, type DigTable, needOf, type Needs } from './fitting.ts';

/** The cost of a crossing that cannot be made. */
export const NO_WAY = 10_000;
/** A way that costs this much is as good as none. */
export const FAR = 400;
const SOLID: Int16Array = Int16Array.from(crossings(() => NO_WAY));

/** A path card as it lies, in numbers. */
export interface Tile {
  readonly openings: number;
  /** The cost of each crossing. */
  readonly costs: Int16Array;
  /** The same where it is the start or a goal, which nothing can remove. */
  readonly fixed: Int16Array;
  readonly hasLadder: boolean;
}

/** The cells in which cards can lie. */
export interface Extent {
  readonly west: number;
  readonly east: number;
  readonly north: number;
  readonly south: number;
}

const [ROCK, PLOT, FIXED] = [0, 1, 2];

// One search runs at a time, so all share their queue: a linked list of gates for each distance.
const heads = new Int32Array(FAR);
let queue = new Int32Array(0);

/**
 * The table as a grid of numbers, which can be changed to try a move out. A gate, `4 * cell + side`, is the way
 * into a cell by one side. An empty cell is crossed at the cost of digging, so one distance covers walking and
 * laying. Around the extent runs a rim of rock, where cards are seen and never laid.
 */
export class Grid<Piece extends Tile> {
  readonly pieces: (Piece | undefined)[];
  /** The cells that hold a ladder. */
  readonly ladders = new Set<number>();
  /** From a cell to its neighbours, in the order of `EDGES`. */
  readonly steps: readonly number[];
  /** From a cell's first gate to the gate beyond each of its sides. */
  private readonly turns: Int32Array;
  private readonly kinds: Uint8Array;
  private readonly costs: Int16Array[];
  private readonly dig: DigTable<Int16Array>;
  private readonly width: number;
  private readonly extent: Extent;

  /** `fixed` names the start and the goals. */
  constructor(
    extent: Extent,
    fixed: readonly Cell[],
    tiles: Readonly<Record<Cell, string>>,
    pieceOf: (text: string) => Piece,
    dig: DigTable<Int16Array>,
  ) {
    const width = extent.east - extent.west + 3;
    const size = width * (extent.south - extent.north + 3);
    [this.extent, this.width, this.dig] = [extent, width, dig];
    this.steps = [-width, 1, width, -1];
    this.turns = new Int32Array([2 - 4 * width, 7, 4 * width, -3]);
    this.kinds = new Uint8Array(size);
    this.pieces = Array<Piece | undefined>(size).fill(undefined);
    this.costs = Array<Int16Array>(size).fill(SOLID);
    if (queue.length < 48 * size) queue = new Int32Array(48 * size);

    for (let row = width; row < size - width; row += width) {
      this.kinds.fill(PLOT, row + 1, row + width - 1);
      this.costs.fill(dig(0), row + 1, row + width - 1);
    }
    for (const cell of fixed) {
      const index = this.indexOf(cell);
      if (this.isInside(index)) [this.kinds[index], this.costs[index]] = [FIXED, SOLID];
    }
    for (const cell in tiles) this.put(this.indexOf(cell), pieceOf(tiles[cell] ?? ''));
  }

  /** −1 outside the rim. */
  indexOf(cell: Cell): number {
    const { x, y } = pointOf(cell);
    const column = x - this.extent.west + 1;
    const index = (y - this.extent.north + 1) * this.width + column;
    return column >= 0 && column < this.width && index >= 0 && index < this.kinds.length ? index : -1;
  }

  cellAt(index: number): Cell {
    return makeCell(
      (index % this.width) + this.extent.west - 1,
      Math.floor(index / this.width) + this.extent.north - 1,
    );
  }

  isInside(index: number): boolean {
    return (this.kinds[index] ?? ROCK) !== ROCK;
  }

  /** Whether a card could lie here and none does. */
  isPlot(index: number): boolean {
    return this.kinds[index] === PLOT && this.pieces[index] === undefined;
  }

  /** The gate that one enters on leaving a cell by this side. */
  gateBeyond(index: number, side: number): number {
    return 4 * index + (this.turns[side] ?? 0);
  }

  /** The cost from a gate, across its cell and on to the origin of a field. */
  onward(gate: number, field: Int16Array): number {
    const table = this.costs[gate >> 2] ?? SOLID;
    let least = FAR;
    for (let side = 0; side < 4; side++) {
      least = Math.min(least, (table[4 * (gate & 3) + side] ?? NO_WAY) + (field[(gate & ~3) + side] ?? FAR));
    }
    return least;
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
    this.pieces[index] = piece;
    if (piece?.hasLadder && this.isInside(index)) this.ladders.add(index);
    else if (this.ladders.size > 0) this.ladders.delete(index);
    if (this.kinds[index] === PLOT) this.costs[index] = piece?.costs ?? this.dig(this.needsAt(index));
    if (this.kinds[index] === FIXED) this.costs[index] = piece?.fixed ?? SOLID;
    for (const step of this.steps) {
      if (this.isPlot(index + step)) this.costs[index + step] = this.dig(this.needsAt(index + step));
    }
  }

  /** Lets ways lead across a face-down goal, at these costs. */
  protected assume(index: number, costs: Int16Array): void {
    if (this.kinds[index] === FIXED && !this.pieces[index]) this.costs[index] = costs;
  }

  /** What `look` finds while the cell holds `piece`. */
  trying<Found>(index: number, piece: Piece | undefined, look: () => Found): Found {
    const before = this.pieces[index];
    this.put(index, piece);
    const found = look();
    this.put(index, before);
    return found;
  }

  /**
   * Lowers `field`, the cost of reaching each gate, by the ways from `seeds` (a gate, its cost, the next gate…).
   * Passing a gate costs its toll. The field is exact up to `limit`, or up to the last of the `wanted` cells.
   */
  spread(
    field: Int16Array,
    seeds: readonly number[],
    tolls: Uint8Array,
    limit = FAR,
    wanted: readonly number[] = [],
  ): void {
    const { costs, turns } = this;
    const entries = queue;
    const last = Math.min(limit, FAR - 1);
    heads.fill(-1);
    let used = 0;
    for (let seed = 0; seed < seeds.length; seed += 2) {
      const gate = seeds[seed] ?? 0;
      const distance = seeds[seed + 1] ?? FAR;
      if (distance >= (field[gate] ?? 0)) continue;
      field[gate] = distance;
      entries[used] = gate;
      entries[used + 1] = heads[distance] ?? -1;
      heads[distance] = used;
      used += 2;
    }
    for (let distance = 0, done = 0; distance <= last && done < used; distance++) {
      if ((heads[distance] ?? -1) < 0) continue;
      if (wanted.length > 0 && areReached(field, wanted, distance)) break;
      for (let entry = heads[distance] ?? -1; entry >= 0; entry = heads[distance] ?? -1) {
        heads[distance] = entries[entry + 1] ?? -1;
        done += 2;
        const gate = entries[entry] ?? 0;
        if (field[gate] !== distance) continue;
        const table = costs[gate >> 2] ?? SOLID;
        const inside = distance + (tolls[gate] ?? 0);
        for (let side = 0; side < 4; side++) {
          const further = inside + (table[4 * (gate & 3) + side] ?? NO_WAY);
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
