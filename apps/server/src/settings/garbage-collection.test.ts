import { expect, test } from '@jest/globals';
import { COLLECTOR_FLAGS, missingFlags } from './garbage-collection.ts';

test.each([
  [['--inspect'], COLLECTOR_FLAGS],
  [COLLECTOR_FLAGS, []],
  [['--max_semi_space_size=64', '--no-single-threaded-gc'], ['--heap-growing-percent=300']],
])('a Node that was started with %j lacks %j', (given, missing) => {
  expect(missingFlags(given)).toEqual(missing);
});
