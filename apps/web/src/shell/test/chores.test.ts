import { afterEach, expect, jest, test } from '@jest/globals';
import { hasChores, inTurn, nextTask } from '../chores.ts';

const allDone = (): Promise<unknown> => inTurn(() => undefined).then(nextTask);

afterEach(() => void jest.restoreAllMocks());

test('chores are done later and in order, and each gives its own result or error', async () => {
  const done: string[] = [];
  const first = inTurn(() => {
    done.push('first');
    void inTurn(() => done.push('added'));
    throw new Error('torn');
  });
  const results = Promise.allSettled([first, inTurn(() => done.push('second'))]);
  expect([done, hasChores()]).toEqual([[], true]);
  await allDone();
  expect([done, hasChores()]).toEqual([['first', 'second', 'added'], false]);
  expect(await results).toEqual([
    { status: 'rejected', reason: new Error('torn') },
    { status: 'fulfilled', value: 2 },
  ]);
});

test.each([
  [1, ['one', 'two', 'other task']],
  [100, ['one', 'other task', 'two']],
])('after a chore of %d ms, the order is %j', async (ms, order) => {
  let now = 0;
  jest.spyOn(performance, 'now').mockImplementation(() => now);
  const done: string[] = [];
  void inTurn(() => {
    done.push('one');
    now += ms;
    void nextTask().then(() => done.push('other task'));
  });
  void inTurn(() => done.push('two'));
  await allDone();
  expect(done).toEqual(order);
});
