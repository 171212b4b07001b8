import { DOOR } from '../../pieces.ts';
import type { Board } from './board.ts';

/** A pass says who can come through: each door's bit is lost at that door, and this one at none. */
export const ANYONE = 4;
const EVERY_PASS = ANYONE | DOOR.blue | DOOR.green;

/** Where the tunnels lead from the start and the ladders. */
export class Links {
  /** For each gate, the passes that reach it. */
  readonly passes: Uint8Array;
  /** The first `count` are the gates that are reached. One that gained a pass later is there twice. */
  readonly gates: Int16Array;
  count = 0;
  /** The passes that each of `gates` had before. */
  readonly #earlier: Uint8Array;
  readonly #board: Board;

  constructor(board: Board) {
    const { length } = board.exits;
    this.#board = board;
    this.passes = new Uint8Array(length);
    this.gates = new Int16Array(3 * length);
    this.#earlier = new Uint8Array(3 * length);
  }

  /** The passes that reach a cell by any side. */
  into(cell: number): number {
    const { passes } = this;
    const gate = 4 * cell;
    return (passes[gate] ?? 0) | (passes[gate + 1] ?? 0) | (passes[gate + 2] ?? 0) | (passes[gate + 3] ?? 0);
  }

  /** Follows all the tunnels anew. */
  follow(): void {
    const { start, pieces, ladders } = this.#board;
    this.forgetAfter(0);
    this.#leave(start, pieces[start]?.openings ?? 0, EVERY_PASS);
    for (const cell of ladders) this.#leave(cell, pieces[cell]?.ladder ?? 0, EVERY_PASS);
    this.#goOn(0);
  }

  /** Follows them on through a card that has just been laid. */
  extend(cell: number): void {
    const { count } = this;
    this.#leave(cell, this.#board.pieces[cell]?.ladder ?? 0, EVERY_PASS);
    for (let gate = 4 * cell; gate < 4 * cell + 4; gate++) this.#cross(gate);
    this.#goOn(count);
  }

  /** Goes back to when `count` was this. */
  forgetAfter(count: number): void {
    while (this.count > count) this.passes[this.gates[--this.count] ?? 0] = this.#earlier[this.count] ?? 0;
  }

  #goOn(first: number): void {
    for (let next = first; next < this.count; next++) this.#cross(this.gates[next] ?? 0);
  }

  #cross(gate: number): void {
    const { exits, doors } = this.#board;
    this.#leave(gate >> 2, exits[gate] ?? 0, (this.passes[gate] ?? 0) & ~(doors[gate >> 2] ?? 0));
  }

  #leave(cell: number, sides: number, pass: number): void {
    const { passes } = this;
    for (let side = 0; sides >> side !== 0; side++) {
      if ((sides & (1 << side)) === 0) continue;
      const gate = this.#board.beyond(cell, side);
      const had = passes[gate] ?? EVERY_PASS;
      if ((pass & ~had) === 0) continue;
      passes[gate] = had | pass;
      this.#earlier[this.count] = had;
      this.gates[this.count++] = gate;
    }
  }
}
