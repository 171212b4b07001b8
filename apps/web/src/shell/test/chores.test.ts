import { afterEach, expect, jest, test } from '@jest/globals';
import { hasChores, inTurn, nextTask } from '../chores.ts';

const allDone = (): Promise<unknown> => new Promise<void>((resolve) => inTurn(resolve)).then(nextTask);

afterEach(() => void jest.restoreAllMocks());

test('chores are done later and in order, even after one that throws', async () => {
  const reportError = jest.fn();
  Object.assign(globalThis, { reportError });
  const done: string[] = [];
  inTurn(() => {
    done.push('first');
    inTurn(() => done.push('added'));
    throw new Error('torn');
  });
  inTurn(() => done.push('second'));
  expect([done, hasChores()]).toEqual([[], true]);
  await allDone();
  expect([done, hasChores()]).toEqual([['first', 'second', 'added'], false]);
  expect(reportError.mock.calls).toEqual([[new Error('torn')]]);
});

test.each([
  [1, ['one', 'two', 'other task']],
  [100, ['one', 'other task', 'two']],
])('after a chore of %d ms, the order is %j', async (ms, order) => {
  let now = 0;
  jest.spyOn(performance, 'now').mockImplementation(() => now);
  const done: string[] = [];
  inTurn(() => {
    done.push('one');
    now += ms;
    void nextTask().then(() => done.push('other task'));
  });
  inTurn(() => done.push('two'));
  await allDone();
  expect(done).toEqual(order);
});
