import { ApiError, fetchMatch } from '@foolsgold/protocol/api';
import { InputError } from '@foolsgold/rules';
import { playTable, type TablePlan, type TableResult } from './table.ts';

export interface LoadResult {
  readonly tables: number;
  readonly finished: number;
  /** Acknowledged moves. */
  readonly moves: number;
  readonly lost: number;
  readonly doubled: number;
  readonly rejoins: number;
  /** Milliseconds from sending a move to its answer, which comes after the disk has it and the view shows it. */
  readonly p50: number;
  readonly p99: number;
  readonly seconds: number;
  /** Why tables did not finish, and how many for each reason. */
  readonly faults: Readonly<Record<string, number>>;
}

/** By nearest rank, to a tenth. */
export function percentile(sorted: ArrayLike<number>, percent: number): number {
  return Math.round((sorted[Math.ceil((sorted.length * percent) / 100) - 1] ?? 0) * 10) / 10;
}

/** Only our own server says `no-such-match`. */
async function needServer(url: string): Promise<void> {
  const answer: unknown = await fetchMatch(url, 'none').catch((error: unknown) => error);
  if (answer instanceof ApiError && answer.code === 'no-such-match') return;
  throw new InputError([], `--url: no Fool's Gold server answers at ${url}`);
}

/** Plays all the tables at once, each to its end. Throws an `InputError` if there is no server. */
export async function runLoad(plan: TablePlan & { readonly tables: number }): Promise<LoadResult> {
  await needServer(plan.url);
  const began = performance.now();
  const results = await Promise.all(Array.from({ length: plan.tables }, () => playTable(plan)));
  const sum = (count: (result: TableResult) => number): number => results.reduce((all, each) => all + count(each), 0);
  const delays = Float64Array.from(results.flatMap((result) => result.delays)).sort();
  const faults = new Map<string, number>();
  for (const { fault } of results) if (fault !== undefined) faults.set(fault, (faults.get(fault) ?? 0) + 1);
  return {
    tables: plan.tables,
    finished: sum(({ fault }) => (fault === undefined ? 1 : 0)),
    moves: delays.length,
    lost: sum(({ lost }) => lost),
    doubled: sum(({ doubled }) => doubled),
    rejoins: sum(({ rejoins }) => rejoins),
    p50: percentile(delays, 50),
    p99: percentile(delays, 99),
    seconds: Math.round(performance.now() - began) / 1000,
    faults: Object.fromEntries(faults),
  };
}
