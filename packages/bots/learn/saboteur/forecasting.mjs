import { UNITS } from '../../src/games/saboteur/deep/forecast.ts';
import { SIGNS } from '../../src/games/saboteur/deep/signs.ts';
import { Adam } from './adam.mjs';

/** How much of what a turn was worth is taken from what followed, and not from the next forecast. */
const HINDSIGHT = 0.6;

/** Fits the weights of a `Forecast` to what came of its forecasts, by temporal differences. */
export class ForecastFitter extends Adam {
  /** The first `#count` are the turns of this round. They are reused, since making them takes longer than playing. */
  #turns = [];
  #count = 0;
  #errors = new Float64Array(UNITS);

  /** Forecasts the mover's gold, and notes how. */
  forecast({ mover, parts }, forecast) {
    const turn = (this.#turns[this.#count++] ??= {
      signs: new Float64Array(SIGNS.length),
      units: new Float64Array(UNITS),
      seat: 0,
      aim: 0,
      expected: 0.5,
    });
    turn.seat = mover;
    turn.aim = parts[mover].aim;
    turn.expected = forecast.gold();
    turn.signs.set(forecast.signs.amounts);
    turn.units.set(forecast.units);
    return turn.expected;
  }

  /** The round is over, and each seat has got this gold. */
  settle(pay) {
    const worths = [...pay];
    while (this.#count > 0) {
      const turn = this.#turns[--this.#count];
      const error = worths[turn.seat] - turn.expected;
      this.#add(turn, error);
      worths[turn.seat] = turn.expected + HINDSIGHT * error;
    }
  }

  #add({ signs, units, aim }, error) {
    const { slopes, weights } = this;
    const errors = this.#errors;
    const row = (SIGNS.length + aim) * UNITS;
    for (let unit = 0; unit < UNITS; unit++) {
      const steepness = 1 - Math.abs(units[unit]);
      slopes[row + unit] += error * units[unit];
      errors[unit] = error * weights[row + unit] * steepness * steepness;
    }
    for (let sign = 0; sign < signs.length; sign++) {
      const amount = signs[sign];
      const first = sign * UNITS;
      if (amount !== 0) for (let unit = 0; unit < UNITS; unit++) slopes[first + unit] += amount * errors[unit];
    }
  }
}
