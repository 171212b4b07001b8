import { expect, test } from '@jest/globals';
import { type Box, contains, nextAlong } from '../geometry.ts';
import { framing, type Lens, revealing, sightOf, toScreen, toWorld, zoomedAt } from '../lens.ts';

const lens: Lens = { x: 0, y: 0, zoom: 0.5, width: 400, height: 300 };
const square = (x: number, y: number, side: number): Box => ({ x, y, width: side, height: side });
const sees = (through: Lens, box: Box): boolean =>
  [box, { x: box.x + box.width, y: box.y + box.height }].every((corner) => contains(sightOf(through), corner));

test('a zoom leaves the world where it is under the pointer', () => {
  const pointer = { x: 30, y: 250 };
  expect(toScreen(zoomedAt(lens, pointer, 2), toWorld(lens, pointer))).toEqual(pointer);
});

test('the camera pans no further than it must, and not at all for what is in sight', () => {
  expect(revealing(lens, square(0, 0, 100), 0)).toEqual(lens);
  expect(revealing(lens, square(400, 0, 100), 0)).toEqual({ ...lens, x: 100 });
});

test('a shot shows all that is wanted when a zoom in range allows', () => {
  const wanted = square(1000, -2000, 1000);
  const framed = framing(lens, { wanted, heart: square(1000, -2000, 10), leastZoom: 0.1, mostZoom: 1 }, 10);
  expect(framed.zoom).toBeCloseTo(0.28);
  expect(sees(framed, wanted)).toBe(true);
});

test('a shot that cannot show everything keeps its heart in sight', () => {
  const heart = square(4800, 4800, 200);
  const framed = framing(lens, { wanted: square(0, 0, 5000), heart, leastZoom: 0.3, mostZoom: 1 }, 10);
  expect(framed.zoom).toBe(0.3);
  expect(sees(framed, heart)).toBe(true);
});

test('a picture that is nearly right is left alone', () => {
  const wanted = square(-270, -270, 540);
  expect(framing(lens, { wanted, heart: wanted, leastZoom: 0.1, mostZoom: 1 }, 0)).toEqual(lens);
});

test('a shot goes closer to its heart only if it cannot show everything', () => {
  const zoomFor = (side: number): number =>
    framing(lens, { wanted: square(0, 0, side), heart: square(0, 0, 9), leastZoom: 0.2, mostZoom: 1, partZoom: 0.4 }, 0)
      .zoom;
  expect([zoomFor(1200), zoomFor(1600)]).toEqual([0.25, 0.4]);
});

test('an arrow key prefers what lies straight ahead, and never goes back', () => {
  const [ahead, aside, behind] = [
    { x: 100, y: 0 },
    { x: 30, y: 60 },
    { x: -10, y: 0 },
  ];
  expect(nextAlong({ x: 0, y: 0 }, { x: 1, y: 0 }, [behind, aside, ahead])).toBe(ahead);
  expect(nextAlong({ x: 0, y: 0 }, { x: 1, y: 0 }, [behind])).toBeUndefined();
});
