import { expect, test } from '@jest/globals';
import { caverns, forecast, PARTS, type Shared } from '@foolsgold/rules/caverns';
import { sceneAfter } from '../../tabletop/test/playing.ts';
import { EMBLEM_IDS, LOOKS } from '../art/index.ts';
import { advance } from '../hall/advance.ts';
import { beatOf } from '../hall/beats.ts';
import { FIGURE, shotOf, spotOf } from '../hall/layout.ts';
import { pictureOf } from '../hall/picture.ts';
import { forecastOf, standing } from '../scene.ts';
import { describeEvent } from '../words/story.ts';
import { moments } from './games.ts';

const MOMENTS = [...moments()].map(({ before, step }) => ({
  before: before.state.board,
  scene: sceneAfter(caverns, step, 0),
}));
const ROOM = { width: 360, height: 300, arena: { x: 0, y: 50, width: 360, height: 200 } };

function watched({ heroes, traveller, number }: Shared) {
  return { number, traveller, heroes: heroes.map(({ figure, life, prestige }) => ({ figure, life, prestige })) };
}

test('events alone bring life, prestige and bodies to where the next view has them', () => {
  for (const { before, scene } of MOMENTS)
    expect(watched(scene.events.reduce(advance, before))).toEqual(watched(scene.shared));
});

test("a creature's bar foretells what the rules do", () => {
  const windows = MOMENTS.map(({ scene }) => scene.shared).filter(
    ({ prompt }) => prompt?.type === 'window' && prompt.moment === 'after',
  );
  expect(windows.length).toBeGreaterThan(100);
  for (const shared of windows) {
    const { creatures } = forecast(PARTS, shared);
    const row = standing(shared);
    expect(row.map((each) => forecastOf(shared, each).left)).toEqual(row.map(({ id }) => creatures[id - 1]!.life));
  }
});

test('every event can be acted out, and is told with no bare id', () => {
  const sentences = MOMENTS.flatMap(({ before, scene }) =>
    scene.events.map((event) => {
      const props = [...pictureOf(advance(before, event), ROOM), ...(beatOf(event, before, ROOM).extras ?? [])];
      return props.every(({ x, y }) => Number.isFinite(x + y)) ? (describeEvent(event, scene) ?? '') : 'NaN';
    }),
  );
  const ids = [...PARTS.keys()].filter((id) => id.includes('-'));
  expect(sentences.filter((text) => /undefined|NaN|\(\)/.test(text) || ids.some((id) => text.includes(id)))).toEqual(
    [],
  );
  expect(sentences).toContainEqual(expect.stringMatching(/catches \w+ lying/));
});

test('the log names those who appear only where the encounter has not just named them', () => {
  const openings = MOMENTS.flatMap(({ scene }) =>
    scene.events.flatMap((event, index) =>
      event.type === 'encountered' && event.encounter.kind === 'fight'
        ? [scene.events.slice(index, index + 2).map((each) => describeEvent(each, scene))]
        : [],
    ),
  );
  const told = openings.flatMap(([met, faced]) => (faced ? [[/: (.+?)\./.exec(met!)![1], faced]] : []));
  expect(told.length).toBeGreaterThan(0);
  expect(told.length).toBeLessThan(openings.length);
  for (const [name, faced] of told) expect(faced).not.toBe(`The party faces: ${name}.`);
});

test.each([1, 2, 3, 5, 8])('a row of %i creatures stays within a phone', (count) => {
  const { x, scale } = spotOf(ROOM, count - 1, count);
  expect(Math.round((x + 0.45 * FIGURE * scale) * shotOf(ROOM).leastZoom)).toBeLessThanOrEqual(ROOM.width / 2);
});

test('all of the house content has a drawing of its own', () => {
  const { deck, events, relics, creatures, encounters } = caverns.content.standard;
  const places = Object.keys(encounters).filter((id) => encounters[id]!.creatures.length === 0);
  expect([...Object.keys({ ...deck, ...events }), ...relics].filter((id) => !EMBLEM_IDS.includes(id))).toEqual([]);
  // A risen hero is drawn from the figure that fell.
  expect([...Object.keys(creatures), ...places].filter((look) => !LOOKS.includes(look))).toEqual(['risen']);
});
