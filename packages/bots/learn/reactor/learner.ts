import type { Chance } from '@foolsgold/rules';
import { shareFrom } from '../../src/games/reactor/deep/share.ts';
import { FEATURES } from '../../src/games/reactor/deep/features.ts';
import { UNITS, type Weights } from '../../src/games/reactor/deep/network.ts';
import type { Lesson } from './self-play.ts';

const BATCH = 32;
/** How slowly the running means of the slopes, and of their squares, forget. */
const MEMORY = { slope: 0.9, square: 0.999 };
/** Pulls each weight towards 0, which keeps the network smooth where lessons are few. */
const DECAY = 0.01;

export function randomWeights(chance: Chance): Weights {
  const weights = Float64Array.from({ length: (FEATURES + 1) * UNITS }, () => 0.4 * (shareFrom(chance) - 0.5));
  weights[FEATURES * UNITS] = 1;
  return weights;
}

/** Fits one network to lessons, by Adam on the cross-entropy. */
export class Learner {
  readonly weights: Weights;
  readonly #slopes: Float64Array;
  readonly #means: Float64Array;
  readonly #squares: Float64Array;
  readonly #sums = new Float64Array(UNITS);
  #steps = 0;

  constructor(weights: Weights) {
    const size = weights.length;
    this.weights = weights.slice();
    [this.#slopes, this.#means, this.#squares] = [
      new Float64Array(size),
      new Float64Array(size),
      new Float64Array(size),
    ];
  }

  study(lessons: readonly Lesson[], count: number, rate: number, chance: Chance): void {
    for (let studied = 1; studied <= count; studied++) {
      this.#addSlopes(chance.pick(lessons));
      if (studied % BATCH === 0) this.#step(rate);
    }
  }

  #addSlopes({ features, payoff }: Lesson): void {
    const [weights, slopes, sums] = [this.weights, this.#slopes, this.#sums.fill(0)];
    const outputs = weights.length - UNITS;
    for (let index = 0; index < features.length; index++) {
      const feature = features[index] ?? 0;
      if (feature === 0) continue;
      for (let unit = 0; unit < UNITS; unit++) {
        sums[unit] = (sums[unit] ?? 0) + feature * (weights[index * UNITS + unit] ?? 0);
      }
    }
    let logOdds = 0;
    for (let unit = 0; unit < UNITS; unit++) {
      if (unit > 0) sums[unit] = Math.max(0, sums[unit] ?? 0);
      logOdds += (sums[unit] ?? 0) * (weights[outputs + unit] ?? 0);
    }
    const error = 1 / (1 + Math.exp(-logOdds)) - payoff;
    for (let unit = 0; unit < UNITS; unit++) {
      const sum = sums[unit] ?? 0;
      if (sum === 0) continue;
      slopes[outputs + unit] = (slopes[outputs + unit] ?? 0) + error * sum;
      const blame = error * (weights[outputs + unit] ?? 0);
      for (let index = 0; index < features.length; index++) {
        slopes[index * UNITS + unit] = (slopes[index * UNITS + unit] ?? 0) + blame * (features[index] ?? 0);
      }
    }
  }

  #step(rate: number): void {
    const [weights, slopes, means, squares] = [this.weights, this.#slopes, this.#means, this.#squares];
    const warmth = Math.sqrt(1 - MEMORY.square ** ++this.#steps);
    for (let index = 0; index < weights.length; index++) {
      const slope = slopes[index] ?? 0;
      const mean = (means[index] = slope + MEMORY.slope * ((means[index] ?? 0) - slope));
      const square = (squares[index] = slope * slope + MEMORY.square * ((squares[index] ?? 0) - slope * slope));
      const weight = weights[index] ?? 0;
      weights[index] = weight - rate * ((warmth * mean) / (Math.sqrt(square) + 1e-8) + DECAY * weight);
    }
    slopes.fill(0);
  }
}
