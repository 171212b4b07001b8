import { describe, expect, test } from '@jest/globals';
import { saboteur } from '../index.ts';
import { mine, runOut, strikeGold } from './mine.ts';

const table = (text) => text.split('').map((letter) => (letter === 's' ? 'saboteur' : 'digger'));
const FIVE = { roles: table('dsdsd'), nuggets: [1, 2, 3, 1, 2, 3, 3] };

describe('when the gold is found', () => {
  test('a card for each player goes round the diggers counter-clockwise, best first', () => {
    const game = strikeGold(mine, { ...FIVE, turn: 2 });
    expect(game.outcome).toEqual({ winners: [2], scores: [3, 0, 4, 0, 2] });
    expect(game.position.nuggets).toEqual([3, 3]);
  });

  test('by a saboteur, the diggers win, starting with the first one counter-clockwise', () => {
    expect(strikeGold(mine, { ...FIVE, turn: 1 }).outcome.scores).toEqual([4, 0, 2, 0, 3]);
  });

  test('the finisher draws no card', () => {
    expect(strikeGold(mine, FIVE).position.hands[0]).toEqual([]);
  });

  test('ten players draw nine cards', () => {
    const { scores } = strikeGold(mine, { roles: table('dddddddsss'), nuggets: Array(12).fill(1) }).outcome;
    expect(scores).toEqual([2, 1, 1, 1, 1, 1, 2, 0, 0, 0]);
  });

  test('later printings draw one card for each digger', () => {
    expect(strikeGold(mine, { ...FIVE, options: { payout: 'diggers' } }).outcome.scores).toEqual([3, 0, 1, 0, 2]);
  });

  test.each([
    [false, [4, 0, 2, 0, 3]],
    [true, [6, 0, 3, 0, 0]],
  ])('with brokenToolsForfeit %s, a digger with a broken tool leaves %j', (brokenToolsForfeit, scores) => {
    const tools = [[], [], [], [], ['break-cart']];
    expect(strikeGold(mine, { ...FIVE, tools, options: { brokenToolsForfeit } }).outcome.scores).toEqual(scores);
  });

  test('and every digger forfeits, nobody is paid and all tie', () => {
    const tools = [['break-cart'], ['break-lamp'], []];
    const game = strikeGold(mine, { turn: 2, tools, options: { brokenToolsForfeit: true } });
    expect(game.outcome).toEqual({ winners: [0, 1, 2], scores: [0, 0, 0] });
    expect(game.board.results[0].shares.map(({ why }) => why)).toEqual(['broken-tool', 'broken-tool', 'gold-found']);
  });
});

test.each([
  ['ddd', [0, 0, 0]],
  ['dsd', [0, 4, 0]],
  ['ssddd', [3, 3, 0, 0, 0]],
  ['sssdddd', [3, 3, 3, 0, 0, 0, 0]],
  ['ssssdddddd', [2, 2, 2, 2, 0, 0, 0, 0, 0, 0]],
])('when the cards run out at the table %s, the saboteurs get %j, broken tools or not', (text, scores) => {
  const given = { roles: table(text), tools: scores.map(() => ['break-pick']), options: { brokenToolsForfeit: true } };
  expect(runOut(mine, given).outcome.scores).toEqual(scores);
});

describe('after a round', () => {
  const second = () =>
    strikeGold(mine, { ...FIVE, turn: 2, tools: [[], ['break-pick'], [], [], []], options: { rounds: 3 } });

  test('everything but the gold is dealt anew, and the seat after the last to play starts', () => {
    const game = second();
    expect(game.position).toMatchObject({ turn: 3, tiles: {}, revealed: [], gold: [3, 0, 4, 0, 2] });
    expect([game.position.tools.flat(), game.position.hands.flat().length, game.position.deck.length]).toEqual([
      [],
      30,
      37,
    ]);
    expect(saboteur.timing(game.state).rest).toBeGreaterThan(0);
  });

  test('the roles are shown, and of the nuggets only how many each seat took', () => {
    const { shared, own } = second().view(0);
    expect(shared.results[0].roles).toEqual(FIVE.roles);
    expect(shared.results[0].shares.map(({ nuggets }) => nuggets)).toEqual([2, 0, 2, 0, 1]);
    expect([shared.purses, own.purse.nuggets]).toEqual([null, [[2, 1]]]);
  });

  test('a game that is stopped is scored on its finished rounds, and the gold is shown', () => {
    const game = second().play('stop');
    expect(game.outcome).toEqual({ winners: [2], scores: [3, 0, 4, 0, 2] });
    expect(game.view(1).shared.purses[2].nuggets).toEqual([[3, 1]]);
  });
});
