import { expect, test } from '@jest/globals';
import { heroArt, logoArt } from '../../../../art/brand.ts';
import { iconArt } from '../../../../art/icon.ts';
import { times } from '../../../../art/scatter.ts';
import { svgUrl } from '../../../../art/svg.ts';
import { expectWellFormed } from '../../../../art/test/well-formed.ts';
import * as art from '../index.ts';
import { ACTIONS, CREATURES, ROLES, TOKENS } from './subjects.ts';

const CLANS = ['yellow', 'blue'] as const;

const SETS: [name: string, width: number, height: number, draw: () => string[]][] = [
  ['action cards, and one from a mod,', 200, 280, () => [...ACTIONS, 'toString'].map((card) => art.actionArt(card))],
  ['role cards', 200, 280, () => [...ROLES.map(art.roleArt), ...CLANS.map(art.roleBackArt)]],
  ['backs', 200, 280, () => [...[1, 2, 3].map(art.cardBackArt), art.goalBackArt()]],
  ['dwarfs', 100, 120, () => CLANS.flatMap((clan) => times(8, (index) => art.dwarfArt(index, clan)))],
  [
    'portraits',
    100,
    100,
    () => [...CLANS, null].flatMap((clan) => times(8, (index) => art.dwarfPortrait(index, clan))),
  ],
  ['creatures, and one from a mod,', 120, 120, () => [...CREATURES, 'bat'].map((name) => art.creatureArt(name))],
  ['tokens', 100, 100, () => [...TOKENS.map(art.tokenArt), ...CLANS.map(art.clanEmblem), ...[1, 2].map(art.webArt)]],
  ['falling stones', 100, 100, () => times(4, art.rockArt)],
  ['marks', 100, 100, () => [logoArt(), iconArt('maskable')]],
  ['backdrops', 512, 512, () => [art.backdropArt()]],
  ['heroes', 1200, 480, () => [heroArt()]],
];

test.each(SETS)('the %s are well formed, all different and the same every time', (_, width, height, draw) => {
  const drawings = draw();
  for (const drawing of drawings) expectWellFormed(drawing, width, height);
  expect(new Set(drawings).size).toBe(drawings.length);
  expect(draw()).toEqual(drawings);
});

test('each of the eight seats has a colour of its own', () => {
  expect(new Set(art.DWARF_COLOURS).size).toBe(8);
});

test('a level outside 1 to 3 takes the nearest back', () => {
  expect([0, 7].map(art.cardBackArt)).toEqual([1, 3].map(art.cardBackArt));
});

test('a drawing comes back whole from its URL', async () => {
  const response = await fetch(svgUrl(logoArt()));
  expect([response.headers.get('content-type'), await response.text()]).toEqual(['image/svg+xml', logoArt()]);
});
