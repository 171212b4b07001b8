import { expect, test } from '@jest/globals';
import { DAY, MINUTE } from '../settings/clock.ts';
import { parseRetryAfter } from './retry-after.ts';

test.each([
  ['120', 2 * MINUTE],
  ['Tue, 01 Jan 2030 00:05:00 GMT', 5 * MINUTE],
  ['Mon, 31 Dec 2029 23:00:00 GMT', 0],
  ['9'.repeat(400), DAY],
  ['-5', 0],
  ['soon', 0],
  [undefined, 0],
])('Retry-After: %s', (header, ms) => {
  expect(parseRetryAfter(header, Date.UTC(2030, 0, 1))).toBe(ms);
});
