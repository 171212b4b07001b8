import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { contains } from '../geometry.ts';
import { spread } from '../spread.ts';

const within = { x: 0, y: 0, width: 310, height: 290 };

test('buttons that are apart already stay where they are', () => {
  const spots = [
    { x: 0, y: 0 },
    { x: 44, y: 10 },
  ];
  expect(spread(spots, 44)).toEqual(spots);
});

test('a dozen buttons on a phone never overlap or leave the screen, however they crowd', () => {
  const coordinate = fc.integer({ min: -100, max: 400 });
  fc.assert(
    fc.property(fc.array(fc.record({ x: coordinate, y: coordinate }), { maxLength: 12, size: 'max' }), (points) => {
      const places = spread(
        points.map((point) => ({ ...point, within })),
        44,
      );
      const gaps = places.flatMap((a, index) =>
        places.slice(index + 1).map((b) => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y))),
      );
      expect(Math.min(...gaps)).toBeGreaterThan(43);
      expect(places.every((place) => contains(within, place))).toBe(true);
    }),
    { seed: 1, numRuns: 300 },
  );
});
