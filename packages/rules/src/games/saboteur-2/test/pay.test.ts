import { describe, expect, test } from '@jest/globals';
import { ROAD, runOut, secondMine, strikeGold } from '../../saboteur/test/mine.ts';

const BLUE = { '2,0': 'EW+bluedoor' };
const GREEN = { '4,0': 'EW+greendoor' };
const winnersOf = (game) =>
  game.board.results[0].shares.flatMap(({ won }, seat) => (won ? [game.position.roles[seat]] : []));

test.each([
  ['blue', {}, ['blue', 'boss']],
  ['blue', BLUE, ['blue', 'boss']],
  ['blue', GREEN, ['green', 'boss']],
  ['green', {}, ['green', 'boss']],
  ['green', BLUE, ['blue', 'boss']],
  ['boss', {}, ['blue', 'green', 'boss']],
  ['boss', GREEN, ['green', 'boss']],
  ['saboteur', {}, ['blue', 'green', 'boss']],
  ['geologist', BLUE, ['blue', 'boss']],
  ['blue', { ...BLUE, ...GREEN }, ['boss']],
])('when %s reaches the gold through %j, the winners are %j', (finisher, tiles, winners) => {
  const roles = ['blue', 'green', 'boss', 'saboteur', 'geologist'];
  expect(winnersOf(strikeGold(secondMine, { roles, tiles, turn: roles.indexOf(finisher) }))).toEqual(winners);
});

test.each([
  ['a ladder behind the door', { ...GREEN, '5,0': 'ESW', '5,1': 'N+ladder' }],
  ['a way round the door', { '0,1': 'NE', '1,1': 'EW', '2,1': 'NW', '1,0': 'EW+greendoor', '2,0': 'ESW' }],
  ['a door on the other tunnel of a crossing', { '3,0': 'NS+greendoor/EW' }],
  ['a door off the way', { '0,1': 'NS+greendoor' }],
])('%s leaves the way open', (_, tiles) => {
  expect(winnersOf(strikeGold(secondMine, { tiles }))).toEqual(['blue']);
});

test('each loser is told why', () => {
  const roles = ['blue', 'green', 'saboteur', 'blue', 'geologist'];
  const whys = (tiles) =>
    strikeGold(secondMine, { roles, tiles, tools: [[], [], [], ['trap'], []] }).board.results[0].shares.map(
      ({ why }) => why,
    );
  expect(whys({})).toEqual(['gold-found', 'beaten', 'gold-found', 'trapped', 'crystals']);
  expect(whys(BLUE)[1]).toBe('shut-out');
});

test.each([
  [
    ['blue', 'green'],
    [5, 0],
  ],
  [
    ['blue', 'boss'],
    [4, 3],
  ],
  [
    ['blue', 'boss', 'profiteer'],
    [3, 2, 1],
  ],
  [
    ['blue', 'blue', 'boss', 'profiteer'],
    [2, 2, 1, 0],
  ],
  [
    ['blue', 'blue', 'blue', 'blue', 'boss', 'profiteer'],
    [1, 1, 1, 1, 0, 0],
  ],
])('%j are paid %j', (roles, scores) => {
  expect(strikeGold(secondMine, { roles }).outcome.scores).toEqual(scores);
});

test('without the gold, saboteurs and the profiteer win and the boss does not', () => {
  expect(runOut(secondMine, { roles: ['saboteur', 'profiteer', 'boss', 'blue'] }).outcome.scores).toEqual([4, 2, 0, 0]);
});

test.each(['blue', 'boss', 'profiteer'])('a trapped %s gets nothing, and is not counted as a winner', (role) => {
  expect(strikeGold(secondMine, { roles: ['blue', role], tools: [[], ['trap']] }).outcome.scores).toEqual([5, 0]);
});

test('geologists share every crystal, linked or not, whoever wins; a trapped one is left out of the split', () => {
  const tiles = { '0,1': 'N+crystal', '3,4': 'S+crystal', '5,5': 'EW/S+crystal' };
  const given = { roles: ['blue', 'geologist', 'geologist'], tiles };
  expect(strikeGold(secondMine, given).outcome.scores).toEqual([5, 1, 1]);
  expect(runOut(secondMine, { ...given, tools: [[], ['trap'], []] }).outcome.scores).toEqual([0, 0, 3]);
});

describe('thieves', () => {
  const roles = ['blue', 'green', 'green', 'green'];

  test('steal from the latest to play a theft, and then clockwise', () => {
    const hands = [['EW'], ['NS'], ['theft'], ['NS']];
    const game = secondMine({ roles, hands, turn: 2, tiles: ROAD, tools: [[], ['theft'], [], ['theft']] });
    game.play('2 theft', '3 discard NS', '0 lay EW 7,0', '2 steal 0', '3 steal 2', '1 steal 0');
    expect(game.outcome.scores).toEqual([3, 1, 0, 1]);
  });

  test('start from the latest who is free, since a trapped one cannot steal', () => {
    const game = strikeGold(secondMine, { roles, tools: [[], ['theft', 'trap'], ['theft'], ['theft']] });
    expect([game.waiting, game.play('2 steal 0').waiting]).toEqual([[2], [3]]);
  });

  test("must rob another seat that has gold, a trapped one and earlier rounds' gold included", () => {
    const game = strikeGold(secondMine, { roles, gold: [0, 2, 1, 0], tools: [[], ['theft'], ['trap'], []] });
    expect(game.legal(1)).toEqual(['steal 0', 'steal 2']);
    const refusals = ['1 steal 1', '1 steal 3', '1 steal 4', '1 discard NS'].map(game.refusalOf);
    expect(refusals).toEqual(['rob-another', 'no-gold-to-steal', 'no-such-seat', 'steal-first']);
    expect(game.view(3).shared.purses).toBeNull();
  });

  test('with nobody to rob are passed over', () => {
    const game = strikeGold(secondMine, { roles, tools: [['theft'], ['theft'], [], []] });
    expect([game.told(2, 'found-nobody-to-rob').length, game.waiting]).toEqual([1, [1]]);
  });

  test('do not change who starts the next round', () => {
    const game = strikeGold(secondMine, { roles, options: { rounds: 2 }, tools: [[], [], ['theft'], []] });
    expect(game.play('2 steal 0').position).toMatchObject({ turn: 1, gold: [4, 0, 1, 0], tools: [[], [], [], []] });
  });
});
