import { FACTORS } from '../../src/games/saboteur/deep/policy/situation.ts';
import { TRAITS } from '../../src/games/saboteur/deep/policy/traits.ts';

const [ROWS, COLUMNS] = [TRAITS.length, FACTORS.length];
/** It holds back the weights of the factors against that of `always`. */
const FACTOR_RIDGE = 0.4;
/** The moments are summed over every so many samples, inverted every so many batches, and fade by this much each time. */
const [THINNING, REFRESH, MEMORY] = [3, 4, 0.7];

/** The lower triangle L with L Lᵀ = moments / count + ridge. */
function cholesky(moments, size, count, ridge) {
  const lower = new Float64Array(size * size);
  for (let row = 0; row < size; row++) {
    for (let column = 0; column <= row; column++) {
      let sum = moments[row * size + column] / count + (row === column ? ridge : 0);
      for (let inner = 0; inner < column; inner++) sum -= lower[row * size + inner] * lower[column * size + inner];
      lower[row * size + column] = row === column ? Math.sqrt(sum) : sum / lower[column * size + column];
    }
  }
  return lower;
}

/** Solves L Lᵀ x = b in place, for the b at `first`, `first + stride` and so on. */
function solve(lower, size, values, first, stride) {
  for (let row = 0; row < size; row++) {
    let sum = values[first + row * stride];
    for (let inner = 0; inner < row; inner++) sum -= lower[row * size + inner] * values[first + inner * stride];
    values[first + row * stride] = sum / lower[row * size + row];
  }
  for (let row = size - 1; row >= 0; row--) {
    const value = (values[first + row * stride] /= lower[row * size + row]);
    for (let inner = 0; inner < row; inner++) values[first + inner * stride] -= lower[row * size + inner] * value;
  }
}

/**
 * Finds, batch by batch, the weights that best predict an outcome from a `Difference` times the factors.
 * Traits and factors are taken to vary apart, so two small matrices stand in for one large one.
 */
export class Regression {
  #sums = new Float64Array(ROWS * COLUMNS);
  #samples = 0;
  #batches = 0;
  #traits = { moments: new Float64Array(ROWS * ROWS), count: 0, lower: undefined };
  #factors = { moments: new Float64Array(COLUMNS * COLUMNS), count: 0, lower: undefined };

  get samples() {
    return this.#samples;
  }

  add({ traits, amounts }, factors, outcome) {
    const { length } = traits;
    const sums = this.#sums;
    for (let each = 0; each < length; each++) {
      const row = traits[each] * COLUMNS;
      const amount = amounts[each] * outcome;
      for (let factor = 0; factor < COLUMNS; factor++) sums[row + factor] += amount * factors[factor];
    }
    if (this.#samples++ % THINNING !== 0) return;
    let size = 0;
    for (let one = 0; one < length; one++) {
      size += amounts[one] ** 2;
      for (let other = 0; other <= one; other++)
        this.#traits.moments[traits[one] * ROWS + traits[other]] += amounts[one] * amounts[other];
    }
    for (let one = 0; one < COLUMNS; one++) {
      for (let other = 0; other <= one; other++)
        this.#factors.moments[one * COLUMNS + other] += size * factors[one] * factors[other];
    }
    this.#traits.count += 1;
    this.#factors.count += size;
  }

  /** Ends a batch. `ridge` holds back the weights of rare traits. */
  fit(ridge) {
    const [traits, factors] = [this.#traits, this.#factors];
    if (this.#batches++ % REFRESH === 0) {
      traits.lower = cholesky(traits.moments, ROWS, traits.count || 1, ridge);
      factors.lower = cholesky(factors.moments, COLUMNS, factors.count || 1, FACTOR_RIDGE);
      for (const kept of [traits, factors]) {
        kept.count *= MEMORY;
        for (let place = 0; place < kept.moments.length; place++) kept.moments[place] *= MEMORY;
      }
    }
    const weights = this.#sums;
    for (let place = 0; place < weights.length; place++) weights[place] /= this.#samples || 1;
    for (let column = 0; column < COLUMNS; column++) solve(traits.lower, ROWS, weights, column, COLUMNS);
    for (let row = 0; row < ROWS; row++) solve(factors.lower, COLUMNS, weights, row * COLUMNS, 1);
    [this.#sums, this.#samples] = [new Float64Array(ROWS * COLUMNS), 0];
    return weights;
  }
}
