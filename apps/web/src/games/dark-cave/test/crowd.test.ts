import { expect, test } from '@jest/globals';
import { darkCave } from '@foolsgold/rules/dark-cave';
import { borderOf, EDGES, makeSpace, parseShape } from '@foolsgold/rules/tunnels';
import { distance } from '../../../stage/geometry.ts';
import { borderPoint, spacePoint } from '../../tunnels/grid.ts';
import { stancesOf, webScale } from '../cave/crowd.ts';
import { viewAfter } from './games.ts';

const { levels, goals, start } = darkCave.content.standard;
const SHAPES = [start, ...Object.values(goals), ...levels.flatMap((level) => Object.keys(level))].filter((card) =>
  /^[NESW]/.test(card),
);
const [DWARF] = viewAfter({}).shared.dwarfs;

/** So many dwarfs, and from the ninth on creatures, dealt round the spaces of one card. */
function crowdOn(text: string, count: number, webs = {}) {
  const shape = parseShape(text);
  const spaces = shape.spaces.map((_, index) => makeSpace('0,0', shape, index));
  const places = Array.from({ length: count }, (_, index) => ({ ...DWARF!, space: spaces[index % spaces.length]! }));
  const creatures = Object.fromEntries(
    places.slice(8).map(({ space }, index) => [`beast ${index}`, { space, owner: 0 }]),
  );
  const tiles = { '0,0': shape.text };
  const features = spaces.filter((_, index) => shape.spaces[index]!.features.length > 0);
  return {
    stances: stancesOf({ tiles, webs, dwarfs: places.slice(0, 8), creatures }, 0),
    features: features.map((space) => spacePoint(tiles, space)),
    isWhole: spaces.length === 1,
  };
}

test.each([1, 2, 3, 4, 5, 8, 11])(
  'on any card, %i keep clear of one another, and of its feature while there is room',
  (count) => {
    for (const shape of SHAPES) {
      const { stances, features, isWhole } = crowdOn(shape, count);
      const gaps = stances.flatMap((a, index) => stances.slice(index + 1).map((b) => distance(a, b)));
      const clearances = stances.flatMap((stance) => features.map((feature) => distance(stance, feature)));
      const hasRoom = count <= (isWhole ? 10 : 5);

      expect(stances).toHaveLength(count);
      expect([shape, Math.min(...gaps) >= 65]).toEqual([shape, true]);
      expect([shape, !hasRoom || Math.min(...clearances) >= 60]).toEqual([shape, true]);
      expect(stances.every(({ isAside, tether }) => (tether !== undefined) === (isAside && !isWhole))).toBe(true);
    }
  },
);

test.each([1, 2, 3, 4, 5, 6, 7, 8])('%i on an undivided card keep clear of a web at any of its sides', (count) => {
  for (const shape of [start, 'NESW']) {
    for (const border of EDGES.map((edge) => borderOf('0,0', edge))) {
      const { stances } = crowdOn(shape, count, { [border]: { owner: 0, strength: 2 } });
      const radius = 56 * webScale(border, stances);
      const touching = stances.filter(
        (stance) =>
          distance(stance, borderPoint(border)) < radius + (stance.isMedallion ? 35 : 44 * stance.scale) - 0.01,
      );

      expect([shape, border, touching]).toEqual([shape, border, []]);
    }
  }
});
