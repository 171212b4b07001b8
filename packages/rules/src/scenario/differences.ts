import * as z from 'zod';
import { canonicalJson, isPlainObject } from '../canonical-json.ts';
import { makePlace, parseInput, type Place, within } from '../input-error.ts';
import { type Match, playEntry } from '../match/match.ts';
import { isRefusal } from '../refusal.ts';
import type { ScenarioRun } from './run.ts';

const seats = z.array(z.int());
const expectSchema = z
  .strictObject({
    refused: z.strictObject({ at: z.int(), code: z.string(), message: z.string() }).partial().nullable(),
    position: z.record(z.string(), z.unknown()),
    waiting: seats,
    legal: z.array(z.string()).max(10_000),
    outcome: z.strictObject({ winners: seats, scores: z.unknown() }).partial().nullable(),
  })
  .partial();

/** Objects are compared by the keys that are expected, and all else whole. */
function compare(place: Place, expected: unknown, actual: unknown): string[] {
  if (expected === undefined) return [];
  if (isPlainObject(expected) && isPlainObject(actual)) {
    return Object.keys(expected).flatMap((key) => compare([...place, key], expected[key], actual[key]));
  }
  const [wanted, found] = [canonicalJson(expected), actual === undefined ? 'nothing' : canonicalJson(actual)];
  return wanted === found ? [] : [`${makePlace(place)}: expected ${wanted}, found ${found}`];
}

/** Two spellings are the same move when they do the same. */
function meaningOf(match: Match, entry: string): string {
  const step = playEntry(match, entry);
  return isRefusal(step) ? entry : canonicalJson([step.match.state, step.events]);
}

function compareLegal({ match, result }: ScenarioRun, expected: readonly string[]): string[] {
  const unclaimed = result.legal.map((entry) => ({ entry, meaning: meaningOf(match, entry) }));
  const missing = expected.filter((entry) => {
    const meaning = meaningOf(match, entry);
    const index = unclaimed.findIndex((legal) => legal.meaning === meaning);
    if (index >= 0) unclaimed.splice(index, 1);
    return index < 0;
  });
  return [
    ...missing.map((entry) => `legal: expected ${JSON.stringify(entry)}, which is not listed`),
    ...unclaimed.map(({ entry }) => `legal: found ${JSON.stringify(entry)}, which was not expected`),
  ];
}

function withSortedWinners<Result extends { readonly winners?: readonly number[] }>(outcome?: Result | null): unknown {
  return outcome && { ...outcome, winners: outcome.winners?.toSorted((a, b) => a - b) };
}

/** How a result falls short of a scenario's `expect`, a line each. Throws an `InputError` if that is malformed. */
export function differences(run: ScenarioRun, expectation: unknown): string[] {
  const { position, legal, outcome, ...plain } = parseInput(expectSchema, expectation, ['expect']);
  const { game, state } = run.match;
  const spelled = (written: Record<string, unknown>): unknown => game.scenario.normalise(state, written);
  const wanted = position && within(['expect', 'position'], () => spelled(position));
  return [
    ...compare([], plain, run.result),
    ...compare(['position'], wanted, position && spelled(run.result.position)),
    ...(legal ? compareLegal(run, legal) : []),
    ...compare(['outcome'], withSortedWinners(outcome), withSortedWinners(run.result.outcome)),
  ];
}
