import { expect, test } from '@jest/globals';
import { keyedChance, seededChance } from '../chance.ts';

const words = (chance, count) => Array.from({ length: count }, () => chance.below(2 ** 32));

test('the stream is ChaCha20: the first words under the zero key are those of RFC 8439, A.1', () => {
  const stream = words(keyedChance(new Uint8Array(32), 0), 17);
  expect([stream[0], stream[1], stream[16]]).toEqual([0xade0b876, 0x903df1a0, 0xbee7079f]);
});

test('a stream does not repeat when it is refilled, and streams of one key differ', () => {
  const [first, second] = [0, 1].map((stream) => words(keyedChance(new Uint8Array(32), stream), 200));
  expect(new Set([...first, ...second]).size).toBe(400);
});

test('a bound that does not divide the word favours no part of its range', () => {
  const chance = seededChance('bias');
  const low = Array.from({ length: 6000 }, () => chance.below(3 * 2 ** 30)).filter((value) => value < 2 ** 30);
  // Taking the remainder alone would give a half.
  expect(low.length / 6000).toBeCloseTo(1 / 3, 1);
});

test('every order of a shuffle is equally likely', () => {
  const chance = seededChance('shuffle');
  const counts = new Map();
  for (let run = 0; run < 12_000; run++) {
    const order = chance.shuffle(['a', 'b', 'c', 'd']).join('');
    counts.set(order, (counts.get(order) ?? 0) + 1);
  }
  const chiSquared = [...counts.values()].reduce((sum, count) => sum + (count - 500) ** 2 / 500, 0);
  expect(counts.size).toBe(24);
  // The 99.9th percentile for 23 degrees of freedom.
  expect(chiSquared).toBeLessThan(49.7);
});

test('there is no choice among nothing', () => {
  expect(() => seededChance('a').pick([])).toThrow('Cannot choose among 0 things.');
});
