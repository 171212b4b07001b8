import { remembered } from '@foolsgold/rules';
import { UNITS } from './forecast.ts';
import { AIMS } from './model/cast.ts';
import { FACTORS } from './policy/situation.ts';
import { TRAITS } from './policy/traits.ts';
import { SIGNS } from './signs.ts';

/** All that was learned of one edition. */
export interface Weights {
  /** For each aim, what `Menu` scores by. */
  readonly policy: readonly Float64Array[];
  readonly forecast: Float64Array;
}

/** Weights are written as whole numbers, this many to 1. */
const SCALE = { policy: 10, forecast: 500 };
const FORECAST_ROWS = [...SIGNS, ...AIMS];

/** A line for each row of weights that are not all 0: its table, its name and the numbers. */
export function makeWeights({ policy, forecast }: Weights): string {
  const linesOf = (
    table: string,
    names: readonly string[],
    weights: Float64Array,
    width: number,
    scale: number,
  ): string[] =>
    names.flatMap((name, row) => {
      const numbers = Array.from(weights.subarray(row * width, (row + 1) * width), (weight) =>
        Math.round(weight * scale),
      );
      return numbers.some((number) => number !== 0) ? [[table, name, ...numbers].join(' ')] : [];
    });
  return [
    ...policy.flatMap((weights, aim) => linesOf(AIMS[aim] ?? '', TRAITS, weights, FACTORS.length, SCALE.policy)),
    ...linesOf('forecast', FORECAST_ROWS, forecast, UNITS, SCALE.forecast),
  ].join('\n');
}

/** Throws if a line does not fit the code, which means that the weights must be learned anew. */
export const parseWeights: (text: string) => Weights = remembered((text) => {
  const policy = AIMS.map(() => new Float64Array(TRAITS.length * FACTORS.length));
  const forecast = new Float64Array(FORECAST_ROWS.length * UNITS);
  for (const line of text.split('\n')) {
    const [table, name = '', ...numbers] = line.split(' ');
    const [weights, row, width, scale] =
      table === 'forecast'
        ? [forecast, FORECAST_ROWS.indexOf(name), UNITS, SCALE.forecast]
        : [policy[AIMS.findIndex((aim) => aim === table)], TRAITS.indexOf(name), FACTORS.length, SCALE.policy];
    if (!weights || row < 0 || numbers.length !== width) throw new RangeError(`No such weights: ${table} ${name}.`);
    numbers.forEach((number, column) => (weights[row * width + column] = Number(number) / scale));
  }
  return { policy, forecast };
});
