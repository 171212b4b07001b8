import { afterEach, beforeEach, expect, jest, test } from '@jest/globals';
import { deadlineIn } from './deadline.ts';

beforeEach(() => void jest.useFakeTimers());
afterEach(() => void jest.useRealTimers());

test('a deadline is plain data that stands still while time passes', () => {
  const deadline = deadlineIn(40_000, 60_000);
  const at = Date.now() + 40_000;
  jest.advanceTimersByTime(50_000);
  expect(JSON.parse(JSON.stringify(deadline))).toEqual({ at, ms: 60_000 });
});

test.each([3_600_000, -3_600_000, 5000])("correcting the device's clock by %d ms leaves the same time", (jump) => {
  const deadline = deadlineIn(40_000, 60_000);
  jest.advanceTimersByTime(10_000);
  jest.setSystemTime(Date.now() + jump);
  expect(deadline.at - Date.now()).toBe(30_000);
});
