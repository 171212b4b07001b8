import { at, remembered } from '@foolsgold/rules';
import { UNITS } from './forecast.ts';
import { AIMS } from './model/cast.ts';
import { TELLS } from './model/tells.ts';
import { FACTORS } from './policy/situation.ts';
import { TRAITS } from './policy/traits.ts';
import { SIGNS } from './signs.ts';

/** All that was learned of one edition. */
export interface Weights {
  /** For each aim, what `Menu` scores by. */
  readonly policy: readonly Float64Array[];
  readonly forecast: Float64Array;
  /** What each tell means, for `Repute`. */
  readonly meanings: Float64Array;
}

interface Table {
  readonly name: string;
  readonly rows: readonly string[];
  readonly weights: Float64Array;
  /** Its weights are written as whole numbers, this many to 1. */
  readonly scale: number;
}

const FORECAST_ROWS = [...SIGNS, ...AIMS.map((aim) => `gold.${aim}`)];

export function blankWeights(): Weights {
  return {
    policy: AIMS.map(() => new Float64Array(TRAITS.length * FACTORS.length)),
    forecast: new Float64Array(FORECAST_ROWS.length * UNITS),
    meanings: new Float64Array(TELLS.length * AIMS.length),
  };
}

function tablesOf({ policy, forecast, meanings }: Weights): Table[] {
  return [
    ...AIMS.map((name, aim) => ({ name, rows: TRAITS, weights: at(policy, aim), scale: 1000 })),
    { name: 'forecast', rows: FORECAST_ROWS, weights: forecast, scale: 200 },
    { name: 'tell', rows: TELLS, weights: meanings, scale: 100 },
  ];
}

function rowOf({ rows, weights }: Table, row: number): Float64Array {
  const width = weights.length / rows.length;
  return weights.subarray(row * width, (row + 1) * width);
}

/** A line for each row of weights that are not all 0: its table, its name and the numbers. */
export function makeWeights(weights: Weights): string {
  const lines = tablesOf(weights).flatMap((table) =>
    table.rows.flatMap((name, row) => {
      const numbers = Array.from(rowOf(table, row), (weight) => Math.round(weight * table.scale));
      return numbers.some((number) => number !== 0) ? [[table.name, name, ...numbers].join(' ')] : [];
    }),
  );
  return lines.join('\n');
}

/** Throws if a line does not fit the code, which means that the weights must be learned anew. */
export const parseWeights: (text: string) => Weights = remembered((text) => {
  const weights = blankWeights();
  const tables = tablesOf(weights);
  for (const line of text.split('\n')) {
    const [tableName, name = '', ...numbers] = line.split(' ');
    const table = tables.find((each) => each.name === tableName);
    const row = table?.rows.includes(name) ? rowOf(table, table.rows.indexOf(name)) : undefined;
    if (!table || row?.length !== numbers.length) throw new RangeError(`No such weights: ${tableName} ${name}.`);
    numbers.forEach((number, column) => (row[column] = Number(number) / table.scale));
  }
  return weights;
});
