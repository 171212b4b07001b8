import { START } from '@foolsgold/rules/tunnels';
import type { Mine } from '../../mine.ts';
import { DOOR } from '../../pieces.ts';
import { exitsOf } from './kinds.ts';

/** A pass says who can come through: each door's bit is lost at that door, and this one at none. */
export const ANYONE = 4;
export const EVERY_PASS: number = ANYONE | DOOR.blue | DOOR.green;

/** Where the tunnels lead from the start and the ladders. */
export class Links {
  /** For each gate, the passes that reach it. */
  readonly passes: Uint8Array;
  /** For each gate that is reached, the gate before it, or −1 − the cell where its tunnel begins. */
  readonly parents: Int16Array;
  /** The first `count` are the gates that are reached. One that gained a pass later is there twice. */
  readonly gates: Int16Array;
  count = 0;
  readonly start: number;
  readonly #mine: Mine;

  constructor(mine: Mine) {
    const gates = 4 * mine.pieces.length;
    this.#mine = mine;
    this.start = mine.indexOf(START);
    this.passes = new Uint8Array(gates);
    this.parents = new Int16Array(gates);
    this.gates = new Int16Array(3 * gates);
  }

  /** The passes that reach a cell by any side. */
  into(cell: number): number {
    const { passes } = this;
    const gate = 4 * cell;
    return (passes[gate] ?? 0) | (passes[gate + 1] ?? 0) | (passes[gate + 2] ?? 0) | (passes[gate + 3] ?? 0);
  }

  /** Follows the tunnels anew, as if the cell `without` were empty. */
  follow(without = -1): void {
    const mine = this.#mine;
    const { passes, gates } = this;
    for (let next = 0; next < this.count; next++) passes[gates[next] ?? 0] = 0;
    this.count = 0;
    this.#leave(this.start, mine.pieces[this.start]?.openings ?? 0, EVERY_PASS, -1 - this.start);
    if (mine.ladders.size > 0) {
      for (const cell of mine.ladders) {
        if (cell !== without) this.#leave(cell, mine.pieces[cell]?.ladder ?? 0, EVERY_PASS, -1 - cell);
      }
    }
    for (let next = 0; next < this.count; next++) {
      const gate = gates[next] ?? 0;
      const cell = gate >> 2;
      const piece = mine.pieces[cell];
      if (piece && cell !== without && mine.isInside(cell)) {
        this.#leave(cell, exitsOf(piece, gate & 3), (passes[gate] ?? 0) & ~piece.door, gate);
      }
    }
  }

  #leave(cell: number, sides: number, pass: number, parent: number): void {
    const { passes } = this;
    for (let side = 0; side < 4; side++) {
      if ((sides & (1 << side)) === 0) continue;
      const gate = this.#mine.gateBeyond(cell, side);
      const had = passes[gate] ?? EVERY_PASS;
      if ((pass & ~had) === 0) continue;
      if (had === 0) this.parents[gate] = parent;
      passes[gate] = had | pass;
      this.gates[this.count++] = gate;
    }
  }
}
