import type { Shared } from '@foolsgold/rules/saboteur';
import { START } from '@foolsgold/rules/tunnels';
import { needOf } from '../../../../tunnels/fitting.ts';
import { Mine } from '../../mine.ts';
import { CARD, type Piece, REBUILD } from '../../pieces.ts';
import { exitsOf } from './kinds.ts';

// A gate, `4 * cell + side`, is the way into a cell by one side. Its fares are one number with a byte for each side:
// what it costs to cross the cell to there. A crossing costs the same in both directions.

/** The fare of a crossing that cannot be made, and the fares of a gate from which none can. */
export const [SHUT, SOLID]: readonly [number, number] = [255, -1];

export function faresOf(north: number, east: number, south: number, west: number): number {
  return north | (east << 8) | (south << 16) | (west << 24);
}

/** The fares at `16 * side + exits`, for a card on which it costs `otherwise` to leave where no tunnel does. */
function tableOf(otherwise: number): Int32Array {
  return Int32Array.from({ length: 64 }, (_, place) => {
    const fare = (side: number): number => (side === place >> 4 ? SHUT : place & (1 << side) ? 0 : otherwise);
    return faresOf(fare(0), fare(1), fare(2), fare(3));
  });
}

const [REMOVABLE, PERMANENT] = [tableOf(REBUILD), tableOf(SHUT)];
/** A goal that turns out a stone carries the tunnel on, though perhaps the wrong way. */
const FACE_DOWN = tableOf(1.5 * CARD);
const [ROCK, PLOT, FIXED] = [0, 1, 2];

/** The cards of an imagined mine, in arrays that are quick to change and to search. */
export class Board {
  /** The real position. It names the cells. */
  readonly mine: Mine;
  readonly start: number;
  readonly pieces: (Piece | undefined)[];
  readonly ladders: number[] = [];
  /** For each cell: 1 if a card could lie there and none does, what its neighbours ask of it, and its door. */
  readonly plots: Uint8Array;
  readonly needs: Uint8Array;
  readonly doors: Uint8Array;
  /** For each gate that is not a plot's: its fares, and the sides to which a tunnel leads from it. */
  readonly fares: Int32Array;
  readonly exits: Uint8Array;
  /** From a cell's first gate to the gate beyond each of its sides. */
  readonly turns: Int32Array;
  readonly #grounds: Uint8Array;

  constructor(shared: Shared) {
    const mine = (this.mine = new Mine(shared));
    const cells = mine.pieces.length;
    this.start = mine.indexOf(START);
    this.pieces = mine.pieces.map(() => undefined);
    [this.plots, this.needs, this.doors] = [new Uint8Array(cells), new Uint8Array(cells), new Uint8Array(cells)];
    [this.fares, this.exits] = [new Int32Array(4 * cells).fill(SOLID), new Uint8Array(4 * cells)];
    this.turns = Int32Array.from(mine.steps, (_, side) => mine.gateBeyond(0, side));
    this.#grounds = this.plots.map((_, cell) =>
      cell === this.start || mine.goals.includes(cell) ? FIXED : mine.isInside(cell) ? PLOT : ROCK,
    );
    mine.pieces.forEach((piece, cell) => this.put(cell, piece));
  }

  /** The gate that one enters on leaving a cell by this side. */
  beyond(cell: number, side: number): number {
    return 4 * cell + (this.turns[side] ?? 0);
  }

  isRemovable(cell: number): boolean {
    return this.#grounds[cell] === PLOT && this.plots[cell] === 0;
  }

  /** How far east of the start a cell lies. */
  eastOf(cell: number): number {
    const width = (this.turns[2] ?? 0) >> 2;
    return (cell % width) - (this.start % width);
  }

  /** Lays a card, or takes one away. */
  put(cell: number, piece: Piece | undefined): void {
    const { needs, fares, exits, ladders } = this;
    const ground = this.#grounds[cell];
    const hadLadder = this.pieces[cell]?.hasLadder;
    this.pieces[cell] = piece;
    for (let side = 0; side < 4; side++) {
      const next = this.beyond(cell, side) >> 2;
      const need = piece ? needOf(side ^ 2, (piece.openings & (1 << side)) !== 0) : 0;
      if (next >= 0 && next < needs.length) needs[next] = ((needs[next] ?? 0) & ~(0x11 << (side ^ 2))) | need;
    }
    if (ground === ROCK) return;
    const table = ground === PLOT ? REMOVABLE : piece ? PERMANENT : FACE_DOWN;
    for (let side = 0; side < 4; side++) {
      const sides = (exits[4 * cell + side] = piece ? exitsOf(piece, side) : 0);
      fares[4 * cell + side] = table[16 * side + sides] ?? SOLID;
    }
    this.plots[cell] = ground === PLOT && !piece ? 1 : 0;
    this.doors[cell] = piece?.door ?? 0;
    if (hadLadder) ladders.splice(ladders.indexOf(cell), 1);
    if (piece?.hasLadder) ladders.push(cell);
  }
}
