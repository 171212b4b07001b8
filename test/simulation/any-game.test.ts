import { expect, test } from '@jest/globals';
import { botsFor, simulate } from '../../packages/bots/src/index.ts';
import { plannerFor } from '../../packages/bots/src/roster.ts';
import { highCard } from '../../packages/rules/src/conformance/test/high-card.ts';
import { seededChance, seededHead, startMatch, viewOf } from '../../packages/rules/src/index.ts';

/** Seat 0 wins if the cards that are shown add up to more than 32, and seat 1 if they do not. */
const game = {
  ...highCard,
  outcome: ({ over, table }) =>
    over ? { winners: [table.reduce((sum, card) => sum + card, 0) > 32 ? 0 : 1], scores: [0, 0] } : undefined,
};

test('in a game that it knows only by the contract, deep beats random', () => {
  const [random, deep] = botsFor(game);
  const { winRate } = simulate({ game, players: 2, games: 20, seed: 'any', bots: [deep, random] });
  expect(winRate.deep).toBeGreaterThan(0.75);
});

test('it aims at the payoff where a game gives one, and finds fault only with a worse move', () => {
  const planner = plannerFor({ ...game, payoff: ({ table }) => Number(table.includes(13)) });
  const state = {
    turn: 9,
    over: false,
    hands: [
      [0, 1],
      [2, 13],
    ],
    pile: [3],
    buried: [4, 5, 6, 7, 8, 9, 10, 11, 12],
    table: [],
  };
  const sight = { view: viewOf(game, state, 1), events: [], claims: [] };
  const [best, chance] = [{ verb: 'show', card: 13 }, seededChance('payoff')];
  expect(planner.move(sight, chance)).toEqual(best);
  expect(planner.improve(sight, { verb: 'bury', card: 13 }, chance)).toEqual({ moves: [best], gain: 1 });
  expect(planner.improve(sight, best, chance)).toBeUndefined();
});

test("it seldom overrules a game's own bot where only luck decides", () => {
  const planner = plannerFor({
    ...game,
    moves: () => Array.from({ length: 8 }, (_, card) => ({ verb: 'show', card })),
    // Each move tosses another coin, so that one of them always seems to lead.
    apply(state, _, { card }, chance) {
      const coins = Array.from({ length: 8 }, () => chance.below(2));
      return { state: { ...state, over: true, coin: coins[card] }, events: [] };
    },
    payoff: ({ coin }) => coin,
    advise: () => ({ verb: 'show', card: 0 }),
  });
  const chance = seededChance('lottery');
  const { state } = startMatch(game, seededHead(game, 2, 'lottery'));
  const sight = { view: viewOf(game, state, 0), events: [], claims: [] };
  const moves = Array.from({ length: 100 }, () => planner.move(sight, chance));
  expect(moves.filter(({ card }) => card !== 0).length).toBeLessThan(8);
});
