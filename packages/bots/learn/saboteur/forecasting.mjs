import { UNITS } from '../../src/games/saboteur/deep/forecast.ts';
import { SIGNS } from '../../src/games/saboteur/deep/signs.ts';

const [MOMENTUM, SMOOTHING] = [0.9, 0.995];

/** Fits the weights of a `Forecast` by Adam's method. */
export class ForecastFitter {
  #errors = new Float64Array(UNITS);

  constructor(aims, chance) {
    const size = (SIGNS.length + aims) * UNITS;
    this.weights = Float64Array.from({ length: size }, () => (chance.below(2001) - 1000) / 5000);
    [this.slopes, this.means, this.squares] = [0, 1, 2].map(() => new Float64Array(size));
    this.steps = 0;
  }

  /** A forecast from these signs and units fell short by `error`. */
  add({ signs, units, aim }, error) {
    const { slopes, weights } = this;
    const errors = this.#errors;
    const row = (SIGNS.length + aim) * UNITS;
    for (let unit = 0; unit < UNITS; unit++) {
      slopes[row + unit] += error * units[unit];
      errors[unit] = error * weights[row + unit] * (1 - Math.abs(units[unit])) ** 2;
    }
    for (let sign = 0; sign < signs.length; sign++) {
      const amount = signs[sign];
      if (amount !== 0) for (let unit = 0; unit < UNITS; unit++) slopes[sign * UNITS + unit] += amount * errors[unit];
    }
  }

  step(rate) {
    const { slopes, means, squares, weights } = this;
    const ripeness = 1 - SMOOTHING ** ++this.steps;
    for (let place = 0; place < weights.length; place++) {
      means[place] += (1 - MOMENTUM) * (slopes[place] - means[place]);
      squares[place] += (1 - SMOOTHING) * (slopes[place] ** 2 - squares[place]);
      weights[place] += (rate * means[place]) / (Math.sqrt(squares[place] / ripeness) + 1e-8);
    }
    slopes.fill(0);
  }
}
