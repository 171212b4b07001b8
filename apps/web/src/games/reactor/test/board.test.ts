import { expect, test } from '@jest/globals';
import { distance, HEXES, SCAN_RANGE, terrainOf, WALKABLE } from '@foolsgold/rules/reactor';
import { centreOf, overlap } from '../../../stage/geometry.ts';
import { HALL } from '../hall/layout.ts';
import { pictureOf } from '../hall/picture.ts';
import { bodyOn, placeTags } from '../hall/tags.ts';
import { offerOf } from '../play/offer.ts';
import type { Selection } from '../play/selection.ts';
import { offerPrompt } from '../words/prompt.ts';
import { describeRefusal } from '../words/story.ts';
import { warningOf } from '../words/warnings.ts';
import { type Opening, seenAfter } from './games.ts';

function promptFor(opening: Opening, selection: Selection, entries: string[] = []): string {
  const { scene, situation } = seenAfter(opening, entries, 0);
  const offer = offerOf(situation, selection)!;
  const [line, detail] = offerPrompt(scene, situation, offer, selection);
  return [line, warningOf(situation, offer), detail].filter(Boolean).join(' | ').replaceAll('\u00a0', ' ');
}

const FACE_TO_FACE = {
  factions: ['elves', 'elves'],
  hexes: ['2,8', '7,8'],
  facings: ['E', 'W'],
  hands: [['barb'], []],
};

test('reach is one area with a line around it, and only the chosen route is drawn', () => {
  const { situation } = seenAfter({ given: FACE_TO_FACE }, [], 0);
  const keysFor = (selection: Selection, name: string): string[] =>
    pictureOf(situation.field, offerOf(situation, selection)!.sketch)
      .map(({ key }) => key)
      .filter((key) => key.startsWith(`${name} `));
  const safe = offerOf(situation, {})!.spots.filter(({ warns }) => !warns);

  expect(keysFor({}, 'safe')).toHaveLength(safe.length + 1);
  expect(keysFor({}, 'reach').length).toBeGreaterThan(20);
  expect(keysFor({}, 'reach').filter((key) => key.startsWith('reach 3,8'))).toEqual([]);
  expect([keysFor({}, 'lit'), keysFor({}, 'route')]).toEqual([[], []]);
  expect(keysFor({ hex: '2,6' }, 'route')).not.toEqual([]);
});

test('three Caskets of one faction are drawn differently, and no Casket hides a facing', () => {
  const { situation } = seenAfter({ players: 3, given: { factions: ['elves', 'elves', 'elves'] } }, [], 0);
  const props = pictureOf(situation.field, {});
  const [caskets, facings] = ['casket', 'facing'].map((name) => props.filter(({ key }) => key.startsWith(name)));

  expect(new Set(caskets.map(({ art }) => art.svg())).size).toBe(3);
  expect(facings).toHaveLength(3);
  expect(Math.min(...facings.map(({ layer }) => layer))).toBeGreaterThan(
    Math.max(...caskets.map(({ layer }) => layer)),
  );
});

test('wherever two Caskets meet on a phone, their tags are on the screen and cover neither of them', () => {
  const lens = { ...centreOf(HALL), zoom: 360 / HALL.width, width: 360, height: 330 };
  const meetings = WALKABLE.flatMap((hex) =>
    WALKABLE.filter((other) => other !== hex && distance(hex, other) <= 2).map((other) => [hex, other]),
  );
  const faulty = meetings.filter((hexes) => {
    const tags = placeTags(
      lens,
      hexes.map((hex) => ({ hex, width: 50, height: 15 })),
    );
    const bodies = hexes.map((hex) => bodyOn(lens, hex));
    const isOff = tags.some(({ x, y, width, height }) => x < -1 || y < -1 || x + width > 361 || y + height > 331);
    return isOff || overlap(tags[0], tags[1]) || tags.some((tag) => bodies.some((body) => overlap(tag, body)));
  });
  expect(faulty).toEqual([]);
});

test('a walk, an attack and a refusal are put in plain words', () => {
  expect(promptFor({ given: FACE_TO_FACE }, { hex: '2,9' })).toMatch(/^One step: 1 energy \| /);
  expect(promptFor({ given: { ...FACE_TO_FACE, hands: [[], []] } }, { hex: '2,9' })).toContain('beside reactor 4');
  expect(promptFor({ given: FACE_TO_FACE }, { cards: [0] })).toBe(
    'Barb: 83% to hit | This reveals you! | 3 damage to Bo. Costs 2 energy. Made harder by distance.',
  );
  expect(describeRefusal('too-few-sp', { cost: 3, sp: 1 })).toBe('That costs 3 energy, and you have 1.');
});

test('one who stands unseen among the sensors is told to keep still, and a step out of them is safe', () => {
  const opening = { given: { ...FACE_TO_FACE, hexes: ['4,8', '7,8'] } };
  expect(promptFor(opening, {})).toContain('while you keep still');
  expect(promptFor(opening, { hex: '3,8' })).not.toContain('sensors');
  expect(promptFor(opening, { hex: '5,8' })).toContain('The sensors will find you!');
});

test.each([
  [{ players: 1, options: { soloGoal: 'uncaught' } }, true],
  [{ players: 1, options: { soloGoal: 'survive' } }, false],
  [{ options: { variant: 'reversed' }, given: { sides: ['defender', 'saboteur'] } }, true],
  [{ players: 3, given: { hexes: ['2,8', '11,8', '7,8'] } }, false],
])('a step into the sensors says whether it loses the game: %j', (opening: Opening, loses) => {
  const given = { hexes: ['2,8', '7,8'], ...opening.given };
  expect(promptFor({ ...opening, given }, { hex: '4,8' })).toContain(
    loses ? 'The sensors will find you, and you lose!' : 'The sensors will find you!',
  );
});

test('a scan on the perimeter, which has no button, covers nothing that one further in would not', () => {
  const [rim, inner] = [true, false].map((isRim) => HEXES.filter((hex) => (terrainOf(hex) === 'W') === isRim));
  const unmatched = [2, 5, 6].flatMap((radius) =>
    rim.filter((centre) => {
      const covered = WALKABLE.filter((hex) => distance(hex, centre) <= radius);
      const asGood = inner.filter((other) => covered.every((hex) => distance(hex, other) <= radius));
      const posts = WALKABLE.filter((post) => distance(post, centre) <= SCAN_RANGE);
      return !posts.every((post) => asGood.some((other) => distance(post, other) <= SCAN_RANGE));
    }),
  );
  expect(unmatched).toEqual([]);
});
