import { afterEach, beforeEach, expect, jest, test } from '@jest/globals';
import type { Engine } from '../db/engine.ts';
import { StoreError } from '../settings/store-error.ts';
import { Appender } from './appender.ts';

beforeEach(() => void jest.useFakeTimers());
afterEach(() => void jest.useRealTimers());

/** Has each table move in turn, a millisecond apart. Returns the size of each commit, and how each move ended. */
async function play(codes: string, fault?: StoreError) {
  const commits: number[] = [];
  const batch = (statements) => (
    commits.push(statements.length / 2),
    fault ? Promise.reject(fault) : Promise.resolve([])
  );
  const appender = new Appender({ dialect: 'sqlite', batch } as unknown as Engine);
  const ends: Promise<unknown>[] = [];
  for (const code of codes) {
    const log = [{ number: 0, text: 'pass' }];
    ends.push(appender.append({ code, revision: 1, match: code, log }).catch(({ kind }) => kind));
    await jest.advanceTimersByTimeAsync(1);
  }
  await jest.runAllTimersAsync();
  return { commits, ends: await Promise.all(ends) };
}

test('a few fast tables wait for nobody', async () => {
  expect((await play('ABC'.repeat(10))).commits).toEqual(Array(30).fill(1));
});

test('once ten tables have moved, their moves share commits', async () => {
  expect((await play('ABCDEFGHIJKLMNOPQRSTUVWXYZ')).commits).toEqual([...Array(9).fill(1), 10, 7]);
});

test('a group that may have been stored is not stored again', async () => {
  const { commits, ends } = await play('ABCDEFGHIJKL', new StoreError('unsure', 'the line broke'));
  expect(commits.slice(9)).toEqual([3]);
  expect(ends).toEqual(Array(12).fill('unsure'));
});
