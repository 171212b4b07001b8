import type { Role } from '@foolsgold/rules/saboteur';
import type { Piece } from '../../pieces.ts';
import { type Fit, fitOfAttack, fitOfChange, fitOfPass, fitOfRescue, LIED, TOLD_TRUTH } from '../../sharp/habits.ts';
import { rowOfGain } from './tells.ts';

/** Suspicion is rounded to so many steps. */
const STEPS = 200;

type Known = (Float64Array | undefined)[];

/** `sharp`'s fits as lists of numbers, one for each role. Each list is made once. */
export class Fits {
  /** Of a deed in which `sharp` reads nothing. */
  readonly neutral: Float64Array;
  readonly truth: Float64Array;
  readonly lie: Float64Array;
  readonly #roles: readonly Role[];
  readonly #passes: Known = Array.from({ length: 4 });
  readonly #changes: Known = Array.from({ length: 128 });
  readonly #attacks: Known = Array.from({ length: STEPS + 1 });
  readonly #rescues: Known = Array.from({ length: STEPS + 1 });

  constructor(roles: readonly Role[]) {
    this.#roles = roles;
    [this.neutral, this.truth, this.lie] = [this.of(() => 1), this.of(TOLD_TRUTH), this.of(LIED)];
  }

  of(fit: Fit): Float64Array {
    return Float64Array.from(this.#roles, fit);
  }

  pass(count: number): Float64Array {
    return (this.#passes[count] ??= this.of(fitOfPass(count)));
  }

  change(gain: number, piece: Piece | undefined): Float64Array {
    const isDeadEnd = piece?.branches === 0 && !piece.hasLadder;
    const look = piece ? 1 + Number(isDeadEnd) + 2 * Number(piece.hasCrystal) + 4 * piece.door : 0;
    return (this.#changes[6 * look + rowOfGain(gain)] ??= this.of(fitOfChange(gain, piece)));
  }

  attack(suspicion: number): Float64Array {
    const step = Math.round(suspicion * STEPS);
    return (this.#attacks[step] ??= this.of(fitOfAttack(step / STEPS)));
  }

  rescue(suspicion: number): Float64Array {
    const step = Math.round(suspicion * STEPS);
    return (this.#rescues[step] ??= this.of(fitOfRescue(step / STEPS)));
  }
}
