import { EDGES, parseShape } from '@foolsgold/rules/tunnels';
import { expect, test } from '@jest/globals';
import { times } from '../../../../art/scatter.ts';
import { expectWellFormed } from '../../../../art/test/well-formed.ts';
import { MOUTH } from '../../../../art/tunnel/links.ts';
import { distance } from '../../../../art/tunnel/plane.ts';
import { tileArt } from '../index.ts';
import { DANGER } from '../tiles/blockage.ts';
import { dug } from '../tiles/drift.ts';
import { carriedOver, gapTo, survey } from '../tiles/survey.ts';
import { DECK, ODD_SHAPES } from './subjects.ts';

/** Every way to leave each edge shut or give it to one of four parts. */
const PLAIN_SHAPES = [
  ...new Set(
    times(5 ** 4 - 1, (index) => {
      const owners = (index + 1).toString(5).padStart(4, '0');
      const parts = ['1', '2', '3', '4'].map((part) => EDGES.filter((_, edge) => owners[edge] === part).join(''));
      return parseShape(parts.filter(Boolean).join('/')).text;
    }),
  ),
];
const SHAPES = [...new Set([...DECK, ...PLAIN_SHAPES, ...ODD_SHAPES])];

function path(shape: string, seed = 1): string {
  return tileArt(shape, { seed, kind: 'path' });
}

test('any shape is well-formed SVG of under 32 KB', () => {
  const cards = SHAPES.map(path);
  for (const card of cards) expectWellFormed(card, 200, 280);
  expect(SHAPES.filter((_, index) => cards[index]!.length > 32_000)).toEqual([]);
});

test('the start and a goal are marked out from a path card', () => {
  const cards = (['path', 'start', 'goal'] as const).map((kind) => tileArt('NESW', { seed: 1, kind }));
  for (const card of cards) expectWellFormed(card, 200, 280);
  expect(new Set(cards).size).toBe(3);
});

test('walls meet an open edge 31 units either side of its middle, whatever the seed, and no other edge', () => {
  SHAPES.forEach((shape, seed) => {
    const corners = survey(shape).flatMap((part) => dug(part, 0, seed, 0).flat());
    const walls = EDGES.map((edge) => {
      const mouth = MOUTH[edge];
      const onEdge = corners.filter(({ x, y }) => Math.abs(mouth.x === 100 ? y - mouth.y : x - mouth.x) < 0.01);
      return onEdge.map((corner) => Math.round(distance(corner, mouth)));
    });
    expect([shape, walls]).toEqual([shape, EDGES.map((edge) => (edge in parseShape(shape).open ? [31, 31] : []))]);
  });
});

test('only a crossing has a trestle, and on every other card the parts keep well apart', () => {
  const touching = PLAIN_SHAPES.filter((shape) =>
    survey(shape).some((part, index, parts) =>
      parts.slice(0, index).some((other) => {
        // A stub ends square, so only the other part's width lies between them.
        const wanted = part.form === 'stub' || other.form === 'stub' ? 31 + 25 : 2 * 31 + 15;
        return part.ways.flat().some((peg) => gapTo(peg, [other]) < wanted);
      }),
    ),
  );
  expect(touching).toEqual(['NS/EW']);
  expect(PLAIN_SHAPES.filter((shape) => carriedOver(survey(shape)))).toEqual(['NS/EW']);
});

test.each([
  ['NESW', 0, false],
  ['NS/EW', 0, false],
  ['S+ladder', 0, false],
  ['NS/E', 1, false],
  ['EW/N/S', 2, false],
  ['S', 1, true],
  ['W+crystal', 1, true],
  ['N/E/S/W', 4, true],
])('%s has %i barred stubs, and is crossed out: %s', (shape, stubs, isCrossedOut) => {
  const redBoards = path(shape).split(`fill="${DANGER}"`).length - 1;
  expect(redBoards).toBe(stubs + (isCrossedOut ? 2 : 0));
});

test('every feature shows, each in its own way, and so does an unknown one', () => {
  const features = ['', '+ladder', '+crystal', '+bluedoor', '+greendoor', '+constructor'];
  expect(new Set(features.map((feature) => path(`NS${feature}`))).size).toBe(features.length);
});

test('a card follows from its seed and its shape, however that is spelt', () => {
  expect(path('e / sn+GREENDOOR')).toBe(path('NS+greendoor/E'));
  expect(path('NS', 2)).not.toBe(path('NS', 3));
});

test('a card with no open edge is refused with the cause', () => {
  expect(() => path('.')).toThrow('has no open edge');
});
