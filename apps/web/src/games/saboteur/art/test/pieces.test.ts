import { expect, test } from '@jest/globals';
import { times } from '../../../../art/scatter.ts';
import { expectWellFormed } from '../../../../art/test/well-formed.ts';
import * as art from '../index.ts';
import { TEAMS } from '../teams.ts';
import { ACTIONS, GOALS, ROLES, TOKENS } from './subjects.ts';

const FROM_A_MOD = 'toString';

const SETS: [name: string, width: number, height: number, draw: () => string[]][] = [
  ['action cards, and one from a mod,', 200, 280, () => [...ACTIONS, FROM_A_MOD].map((card) => art.actionArt(card))],
  ['role cards, and one from a mod,', 200, 280, () => [...ROLES, FROM_A_MOD].map(art.roleArt)],
  ['emblems, and one from a mod,', 100, 100, () => [...ROLES, FROM_A_MOD].map(art.roleEmblem)],
  ['tokens, and one from a mod,', 100, 100, () => [...TOKENS, FROM_A_MOD].map(art.tokenArt)],
  ['goals', 200, 280, () => [...GOALS, ['stone', 'NESW'] as const].map(([name, shape]) => art.goalArt(name, shape))],
  ['backs', 200, 280, () => [art.cardBackArt(), art.goalBackArt(), art.roleBackArt(), art.nuggetBackArt()]],
  ['nugget cards', 200, 280, () => [1, 2, 3].map(art.nuggetArt)],
  ['twelve portraits', 100, 100, () => times(12, art.dwarfPortrait)],
  ['boulders', 100, 100, () => times(4, art.rockArt)],
  ['backdrops', 512, 512, () => [art.backdropArt()]],
];

test.each(SETS)("Saboteur's %s are sound, distinct and repeatable", (_, width, height, draw) => {
  const drawings = draw();
  drawings.forEach((drawing) => expectWellFormed(drawing, width, height));
  expect([...new Set(drawings)]).toEqual(draw());
});

test("each of twelve seats has a colour of its own, and none is a team's blue or green", () => {
  const teamLike = art.DWARF_COLOURS.filter((colour) => {
    const [red, green, blue] = Buffer.from(colour.slice(1), 'hex');
    return green! - red! > 20 && Math.max(green!, blue!) - red! > 40;
  });
  expect([new Set(art.DWARF_COLOURS).size, teamLike]).toEqual([12, []]);
});

test.each(['blue', 'green'] as const)("the %s team's own sign is on its door, token, emblem and card", (team) => {
  const drawings = [
    art.tileArt(`NS+${team}door`, { seed: 1, kind: 'path' }),
    art.tokenArt(`${team}door`),
    art.roleEmblem(team),
    art.roleArt(team),
  ];
  const signsOn = (drawing: string) =>
    Object.entries(TEAMS).flatMap(([name, { sign }]) => (drawing.includes(sign) ? [name] : []));
  expect(drawings.map(signsOn)).toEqual(times(4, () => [team]));
});

test('a nugget value outside 1 to 3 takes the nearest card, and any seat has a portrait', () => {
  expect([0, NaN, 2.5, 9].map(art.nuggetArt)).toEqual([1, 1, 2, 3].map(art.nuggetArt));
  expect([13, -1, NaN].map(art.dwarfPortrait)).toEqual([1, 0, 0].map(art.dwarfPortrait));
});
