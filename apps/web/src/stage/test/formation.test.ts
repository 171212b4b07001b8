import { expect, test } from '@jest/globals';
import { formation } from '../formation.ts';

test.each([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11])(
  'in a crowd of %i each has a place, and the first is in front',
  (count) => {
    const places = formation(count);
    expect(new Set(places.map(({ x, y }) => `${x} ${y}`)).size).toBe(count);
    expect(places[0]!.y).toBe(Math.max(...places.map(({ y }) => y)));
  },
);
