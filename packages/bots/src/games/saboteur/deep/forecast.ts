import { at } from '@foolsgold/rules';
import { FOR_A_WIN } from './model/pay.ts';
import type { Round } from './model/round.ts';
import { Signs } from './signs.ts';

export const UNITS = 32;
/** The least and the most that is ever forecast in Saboteur 2, where a seat can be robbed. */
const SECOND_RANGE = { least: -0.5, most: 7 };

/** The gold that the mover of an imagined round can expect from it: a network with one hidden layer. */
export class Forecast {
  readonly signs: Signs;
  readonly units: Float64Array = new Float64Array(UNITS);
  readonly #round: Round;
  /** A row of `UNITS` for each sign, and then one for each aim. */
  readonly #weights: Float64Array;

  constructor(round: Round, weights: Float64Array) {
    [this.#round, this.#weights] = [round, weights];
    this.signs = new Signs(round);
  }

  gold(): number {
    const { parts, mover, isSecondEdition } = this.#round;
    const weights = this.#weights;
    const { amounts } = this.signs;
    const units = this.units.fill(0);
    this.signs.read();
    for (let sign = 0; sign < amounts.length; sign++) {
      const amount = amounts[sign] ?? 0;
      if (amount === 0) continue;
      const first = sign * UNITS;
      for (let unit = 0; unit < UNITS; unit++) units[unit] = (units[unit] ?? 0) + amount * (weights[first + unit] ?? 0);
    }
    const row = (amounts.length + at(parts, mover).aim) * UNITS;
    let logOdds = 0;
    for (let unit = 0; unit < UNITS; unit++) {
      const sum = units[unit] ?? 0;
      logOdds += (units[unit] = sum / (1 + Math.abs(sum))) * (weights[row + unit] ?? 0);
    }
    const share = 1 / (1 + Math.exp(-logOdds));
    return isSecondEdition ? SECOND_RANGE.least + share * (SECOND_RANGE.most - SECOND_RANGE.least) : share * FOR_A_WIN;
  }
}
