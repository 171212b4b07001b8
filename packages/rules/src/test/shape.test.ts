import { expect, test } from '@jest/globals';
import { cardOfShape, indexOfSpace, parseShape, turned } from '../tunnels/index.ts';

test.each([
  ['sen', 'NES'],
  ['S-WE-N', 'N-EW-S'],
  ['EW/NS', 'NS/EW'],
  ['SW-.+TUNNEL-EN', 'NE-.+tunnel-SW'],
  ['N+vein+hole', 'N+hole+vein'],
])('%s is spelled %s', (text, spelling) => {
  expect(parseShape(text).text).toBe(spelling);
});

test('the order of a chain, and a dotted line against a gap, are differences of meaning', () => {
  expect(new Set(['N-E-S', 'E-N-S', 'N/E/S', 'NES'].map((text) => parseShape(text).text)).size).toBe(4);
});

test('a half turn swaps north with south and east with west, and names the same card', () => {
  expect(turned('N-E+ladder')).toBe('S-W+ladder');
  expect(cardOfShape('S-W+ladder')).toBe(cardOfShape('N-E+ladder'));
  expect(cardOfShape('NE')).not.toBe(cardOfShape('NW'));
});

test('a space is named by any edge, by its feature or as the middle', () => {
  const shape = parseShape('E-.+bridge-W/N-.-S');
  const found = ['N', 'C', 'S', 'E', 'bridge', 'W', 'tunnel'].map((name) => indexOfSpace(shape, `1,0:${name}`));
  expect(found).toEqual([0, 1, 2, 3, 4, 5, undefined]);
});

test.each([
  ['', 'is not a space'],
  ['NX', '"NX" is not a space'],
  ['N--S', 'is not a space'],
  ['N-N', 'names an edge twice'],
  ['.', 'has no open edge'],
  [`N${'-.'.repeat(9)}`, 'at most 9 spaces'],
  ['N'.repeat(81), 'at most 80 characters'],
])('%j is no shape', (text, cause) => {
  expect(() => parseShape(text)).toThrow(cause);
});
