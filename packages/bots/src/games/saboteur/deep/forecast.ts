import { at } from '@foolsgold/rules';
import type { Round } from './model/round.ts';
import { readSigns, SIGNS } from './signs.ts';

export const UNITS = 24;

/** The gold that the mover of an imagined round can expect from it: a network with one hidden layer. */
export class Forecast {
  readonly signs: Float64Array = new Float64Array(SIGNS.length);
  readonly units: Float64Array = new Float64Array(UNITS);
  /** A row of `UNITS` for each sign, and then one for each aim. */
  readonly #weights: Float64Array;

  constructor(weights: Float64Array) {
    this.#weights = weights;
  }

  of(round: Round): number {
    const { signs, units } = this;
    const weights = this.#weights;
    readSigns(signs, round);
    units.fill(0);
    for (let sign = 0; sign < signs.length; sign++) {
      const amount = signs[sign] ?? 0;
      if (amount === 0) continue;
      for (let unit = 0; unit < UNITS; unit++)
        units[unit] = (units[unit] ?? 0) + amount * (weights[sign * UNITS + unit] ?? 0);
    }
    const row = (signs.length + at(round.parts, round.mover).aim) * UNITS;
    let gold = 0;
    for (let unit = 0; unit < UNITS; unit++) {
      const sum = units[unit] ?? 0;
      gold += (units[unit] = sum / (1 + Math.abs(sum))) * (weights[row + unit] ?? 0);
    }
    return gold;
  }
}
