import { expect, test } from '@jest/globals';
import { arcOf, cubeOf, distance, EXITS, FACINGS, HEXES, hexesOfReactor, isLineClear, isWalkable } from '../index.ts';
import { neighbour, REACTORS, STARTS, WALKABLE } from '../index.ts';

test('84 hexes are walkable, and the reactors and exits lie where the list has them', () => {
  expect(WALKABLE).toHaveLength(84);
  expect(EXITS).toEqual(['6,12', '7,12']);
  expect(REACTORS.map(hexesOfReactor)).toEqual([['2,2'], ['11,2'], ['6,5', '7,5', '6,6', '7,6'], ['2,10'], ['11,10']]);
});

test('odd rows are shifted right', () => {
  expect(FACINGS.map((facing) => neighbour('7,7', facing))).toEqual(['8,7', '8,8', '7,8', '6,7', '7,6', '8,6']);
  expect(FACINGS.map((facing) => neighbour('4,4', facing))).toEqual(['5,4', '4,5', '3,5', '3,4', '3,3', '4,3']);
});

test('a start is within 3 of an exit and outside the sensors', () => {
  expect(STARTS).toEqual(['4,9', '4,10', '6,11', '7,11', '6,12', '7,12']);
});

test('a scan of radius 5 covers up to 69 hexes', () => {
  expect(Math.max(...HEXES.map((centre) => WALKABLE.filter((hex) => distance(centre, hex) <= 5).length))).toBe(69);
});

test.each([
  ['down the hall', '2,8', '11,8', true],
  ['through a wall', '4,7', '6,7', false],
  ['through a reactor', '6,4', '6,7', false],
  ['along an edge with one clear side', '4,7', '4,5', true],
  ['along an edge between two walls', '6,4', '6,6', false],
])('sight %s', (_, from, to, isClear) => {
  expect([isLineClear(from, to), isLineClear(to, from)]).toEqual([isClear, isClear]);
});

test('every line of sight agrees with one that is walked in small steps on either side of it', () => {
  const plane = (hex) => [(cubeOf(hex)[0] + cubeOf(hex)[1] / 2) * Math.sqrt(3), cubeOf(hex)[1] * 1.5];
  const walls = new Set(HEXES.filter((hex) => !isWalkable(hex)));
  const isInWall = (x, y) => {
    const rows = [Math.floor(y / 1.5), Math.floor(y / 1.5) + 1];
    const near = rows.map((row) => [Math.round(x / Math.sqrt(3) - (row % 2) / 2), row].join());
    const away = near.map(plane).map(([cx, cy]) => Math.hypot(cx - x, cy - y));
    return walls.has(near[away[0] < away[1] ? 0 : 1]);
  };
  const walked = (from, to) => {
    const [[ax, ay], [bx, by]] = [plane(from), plane(to)];
    const [dx, dy] = [(by - ay) * 1e-7, (ax - bx) * 1e-7];
    return ![...Array(211).keys()].some((step) => {
      const [x, y] = [ax + ((bx - ax) * step) / 211, ay + ((by - ay) * step) / 211];
      return isInWall(x + dx, y + dy) && isInWall(x - dx, y - dy);
    });
  };
  const pairs = ['7,7', '3,3', '6,11', '1,6'].flatMap((from) => WALKABLE.map((to) => [from, to]));
  expect(pairs.filter(([from, to]) => isLineClear(from, to) !== walked(from, to))).toEqual([]);
});

test('the front half includes the hexes straight to either side, and the rear is the wedge behind', () => {
  const arcs = (hexes) => hexes.split(' ').map((hex) => arcOf('6,8', 'E', hex));
  expect(arcs('7,8 6,9 6,7 6,6 6,10')).toEqual(Array(5).fill('front'));
  expect(arcs('5,9 5,7 4,7 4,9')).toEqual(Array(4).fill('flank'));
  expect(arcs('5,8 2,8 3,9')).toEqual(Array(3).fill('rear'));
});
