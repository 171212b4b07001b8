import { FEATURES } from './features.ts';

export const UNITS = 20;
/** For each hidden unit: a weight for each feature, a bias, and its weight in the sum. */
export const ROW: number = FEATURES + 2;

/** The chance that the clan that is described first wins, by a network with one hidden layer. `units` is left holding that layer. */
export function chanceBy(weights: Float64Array, features: Float64Array, units: Float64Array): number {
  let sum = 0;
  for (let unit = 0; unit < UNITS; unit++) {
    const row = unit * ROW;
    let input = weights[row + FEATURES] ?? 0;
    for (let each = 0; each < FEATURES; each++) input += (weights[row + each] ?? 0) * (features[each] ?? 0);
    const output = Math.max(0, input);
    units[unit] = output;
    sum += output * (weights[row + FEATURES + 1] ?? 0);
  }
  return 1 / (1 + Math.exp(-sum));
}
