import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { contains, overlap } from '../geometry.ts';
import { framing, type Lens, toScreen } from '../lens.ts';
import { type Place, pointersTo, shotBeyond } from '../pointing.ts';

const CARD = { width: 46, height: 64 };
const start: Lens = { x: 0, y: 0, zoom: 1, width: 320, height: 280 };

const coordinate = fc.integer({ min: -7, max: 7 });
const cells = fc.uniqueArray(fc.tuple(coordinate, coordinate), { maxLength: 40, size: 'max', selector: String });

function placesThrough(lens: Lens, all: readonly (readonly [number, number])[]): Place[] {
  return all.map(([x, y]) => ({
    key: `${x},${y}`,
    box: { ...toScreen(lens, { x: x * CARD.width, y: y * CARD.height }), ...CARD },
  }));
}

test('a pointer counts what lies beyond its edge, and keeps off a place in sight', () => {
  const places = placesThrough(start, [
    [0, -2],
    [0, -4],
    [1, -5],
  ]);
  const [pointer, ...others] = pointersTo(start, places);

  expect(others).toEqual([]);
  expect([pointer!.side, pointer!.places.map(({ key }) => key)]).toEqual(['up', ['0,-4', '1,-5']]);
  expect(overlap(pointer!.box, places[0]!.box)).toBe(false);
});

test('each place is either whole in sight and uncovered, or pointed to', () => {
  fc.assert(
    fc.property(cells, (all) => {
      const places = placesThrough(start, all);
      const pointers = pointersTo(start, places);
      for (const place of places) {
        const { box } = place;
        const corners = [box, { x: box.x + box.width, y: box.y + box.height }];
        const isClear =
          corners.every((corner) => contains(start, corner)) && !pointers.some((it) => overlap(it.box, box));
        expect(pointers.some((pointer) => pointer.places.includes(place))).toBe(!isClear);
      }
      expect(pointers.filter((a) => pointers.some((b) => a !== b && overlap(a.box, b.box)))).toEqual([]);
    }),
    { seed: 1, numRuns: 100 },
  );
});

test('following its pointers leads to any place, and never in circles', () => {
  fc.assert(
    fc.property(cells, fc.nat(), (all, choice) => {
      const wanted = String(all[choice % all.length]);
      let lens = start;
      for (let taps = 0; ; taps++) {
        const pointers = pointersTo(lens, placesThrough(lens, all));
        const pointer = pointers.find(({ places }) => places.some(({ key }) => key === wanted));
        if (!pointer) return;
        expect(taps).toBeLessThan(10);
        lens = framing(lens, shotBeyond(lens, pointer), 14);
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});
