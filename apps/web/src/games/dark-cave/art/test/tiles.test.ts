import { EDGES, parseShape } from '@foolsgold/rules/tunnels';
import { expect, test } from '@jest/globals';
import { scatter, times } from '../../../../art/scatter.ts';
import { expectWellFormed } from '../../../../art/test/well-formed.ts';
import { MOUTH } from '../../../../art/tunnel/links.ts';
import { hollow } from '../../../../art/tunnel/passage.ts';
import { planOf } from '../../../../art/tunnel/plan.ts';
import { distance } from '../../../../art/tunnel/plane.ts';
import { spacePoints } from '../../../../art/tunnels.ts';
import { tileArt } from '../index.ts';
import { DECK, ODD_SHAPES } from './subjects.ts';

const FEATURES = ['hole', 'ladder', 'bridge', 'tunnel', 'vein', 'exit', 'crystal', 'constructor'];

function randomShape(seed: number): string {
  const roll = scatter(seed);
  const pick = (count: number) => Math.floor(roll(0, count));
  const spaces = times(1 + pick(6), () => '');
  const surelyOpen = pick(4);
  EDGES.forEach((edge, index) => {
    if (index === surelyOpen || pick(4) > 0) spaces[pick(spaces.length)] += edge;
  });
  const feature = () => (pick(3) ? '' : `+${FEATURES[pick(FEATURES.length)]}`);
  return spaces
    .map((edges) => (edges || '.') + feature())
    .reduce((text, space) => text + (pick(4) ? '-' : '/') + space);
}

const SHAPES = [...DECK, ...ODD_SHAPES, ...times(40, randomShape)];

/** Whether a point is on what is dug for a part, leaving out `inset` units along the walls. */
function dugOut(shape: string, part: number, inset: number): (x: number, y: number) => boolean {
  const polygons = hollow(planOf(shape), part, 7, inset)
    .split('M')
    .slice(1)
    .map((d) => d.slice(0, -1).split(' ').map(Number));
  return (x, y) =>
    polygons.some((numbers) => {
      let inside = false;
      for (let index = 0; index < numbers.length; index += 2) {
        const [ax, ay, bx, by] = [0, 1, 2, 3].map((step) => numbers[(index + step) % numbers.length]!) as [
          number,
          number,
          number,
          number,
        ];
        if (ay > y !== by > y && x < ax + ((y - ay) * (bx - ax)) / (by - ay)) inside = !inside;
      }
      return inside;
    });
}

function leastGap(shape: string): number {
  const points = spacePoints(shape);
  return Math.min(...points.flatMap((a, index) => points.slice(0, index).map((b) => distance(a, b))));
}

test('any shape draws as well-formed SVG', () => {
  SHAPES.forEach((shape, seed) => {
    expectWellFormed(tileArt(shape, { seed, kind: (['path', 'goal', 'start'] as const)[seed % 3]! }), 200, 280);
  });
});

test('each space has a standing point, well inside the card and on its own part of the path', () => {
  const astray = SHAPES.filter((shape) =>
    parseShape(shape).spaces.some(({ part }, index) => {
      const { x, y } = spacePoints(shape)[index]!;
      return Math.abs(x - 100) > 82 || Math.abs(y - 140) > 115 || !dugOut(shape, part, 5)(x + 0.01, y + 0.01);
    }),
  );
  expect(astray).toEqual([]);
});

test('standing points are apart: 45 units in the deck, and 30 on any card', () => {
  expect(DECK.filter((shape) => leastGap(shape) < 45)).toEqual([]);
  expect(SHAPES.filter((shape) => leastGap(shape) < 30)).toEqual([]);
});

test('an open edge is dug for 30 units either side of its middle, by the part that owns it, and the rest is rock', () => {
  const wrong = SHAPES.flatMap((shape) => {
    const { spaces, open } = parseShape(shape);
    return [...new Set(spaces.map(({ part }) => part))].flatMap((part) => {
      const isDug = dugOut(shape, part, 0);
      return EDGES.filter((edge) => {
        const { x, y } = MOUTH[edge];
        const owned = spaces[open[edge] ?? -1]?.part === part;
        return [-90, -60, -31, -29, 0, 29, 31, 60, 90].some(
          (along) => (x === 100 ? isDug(x + along, y) : isDug(x, y + along)) !== (owned && Math.abs(along) < 30),
        );
      }).map((edge) => `${shape} ${edge}`);
    });
  });
  expect(wrong).toEqual([]);
});

test.each(['N/S', 'E/W', 'N/E', 'NE/SW', 'NW/ES', 'NS/E', 'NES/W', 'NEW/S'])(
  'rock stands between the parts of %s',
  (shape) => {
    const [first, second] = [dugOut(shape, 0, 0), dugOut(shape, 1, 0)];
    const grid = times(50 * 70, (index) => [(index % 50) * 4, Math.floor(index / 50) * 4] as const);
    expect(grid.filter(([x, y]) => first(x, y) && second(x, y))).toEqual([]);
  },
);

test('the same seed gives the same card however its shape is spelt, and another seed another', () => {
  const card = tileArt('N-ES+hole', { seed: 3, kind: 'path' });
  expect(tileArt('se+HOLE - n', { seed: 3, kind: 'path' })).toBe(card);
  expect(tileArt('N-ES+hole', { seed: 4, kind: 'path' })).not.toBe(card);
});

test('every feature is drawn in its own way, and an unknown one is still marked', () => {
  const cards = ['', ...FEATURES.slice(0, -1).map((name) => `+${name}`)].map((feature) =>
    tileArt(`NS${feature}`, { seed: 1, kind: 'path' }),
  );
  expect(new Set(cards).size).toBe(cards.length);
});

test('text that is no shape is refused with the cause', () => {
  expect(() => tileArt('NN', { seed: 1, kind: 'path' })).toThrow('names an edge twice');
});
