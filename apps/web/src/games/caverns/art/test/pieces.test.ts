import { expect, test } from '@jest/globals';
import { times } from '../../../../art/scatter.ts';
import { expectWellFormed } from '../../../../art/test/well-formed.ts';
import * as hall from '../hall.ts';
import * as art from '../index.ts';
import { whole } from '../shapes.ts';

const FROM_A_MOD = 'toString';
const SUITS = ['attack', 'action', 'item'] as const;

const SETS: [name: string, width: number, height: number, draw: () => string[]][] = [
  ['creatures and places', 220, 220, () => [...art.LOOKS, FROM_A_MOD].map((look) => art.figureArt(look))],
  ['risen heroes', 220, 220, () => times(6, art.risenArt)],
  ['heroes', 100, 100, () => [...times(6, art.heroArt), ...times(6, art.heroPortrait), art.graveArt()]],
  ['travellers', 100, 100, () => ['heiress', 'lamplighter'].map(art.travellerArt)],
  ['emblems', 104, 104, () => art.EMBLEM_IDS.map((id) => art.emblemArt(id))],
  ['cards', 100, 140, () => [...SUITS.map((suit) => art.cardArt(FROM_A_MOD, suit)), art.cardBackArt()]],
  ['walls', 480, 480, () => [hall.wallArt()]],
  ['arches', 460, 440, () => ['camp', 'ogre'].map((look) => hall.archArt(art.moodOf(look)))],
  ['floors', 1800, 420, () => [hall.floorArt()]],
  ['pillars', 200, 640, () => [hall.pillarArt()]],
  ['remains', 200, 90, () => [hall.remainsArt()]],
];

test.each(SETS)('the %s of Caverns are sound, distinct and repeatable', (_, width, height, draw) => {
  const drawings = draw();
  drawings.forEach((drawing) => expectWellFormed(drawing, width, height));
  expect([...new Set(drawings)]).toEqual(draw());
});

test('a mood changes a creature only if it has been drawn', () => {
  expect(art.figureArt('dragon', 'asleep')).not.toBe(art.figureArt('dragon'));
  expect(art.figureArt('ogre', 'asleep')).toBe(art.figureArt('ogre'));
});

test('half an outline is closed by its reflection', () => {
  expect(whole('M0-9Q-4-8-5 0L-2 6', 0)).toBe('M0-9Q-4-8-5 0L-2 6L2 6L5 0Q4 -8 0 -9z');
});
