import { expect, test } from '@jest/globals';
import { botsFor, simulate } from '../../packages/bots/src/index.ts';
import { MISSIONS, reactor } from '../../packages/rules/src/games/reactor/index.ts';

const seed = 'soak';
const [sharp, deep] = ['sharp', 'deep'].map((name) => botsFor(reactor).find((bot) => bot.name === name));
const DEEP_COVER = { sensors: 'motion', scanRadius: 2 };

test("deep wins most duels against sharp, and the review finds fault with few of sharp's moves", () => {
  const judged = { moves: 0, faults: 0 };
  const reviewed = {
    ...sharp,
    move(sight, chance) {
      const move = sharp.move(sight, chance);
      if (chance.below(4) > 0) return move;
      judged.moves += 1;
      judged.faults += Number(deep.improve(sight, move, chance) !== undefined);
      return move;
    },
  };
  const options = { ...DEEP_COVER, firstSeat: 'saboteur' };
  const { winRate } = simulate({ game: reactor, players: 2, games: 8, seed, options, bots: [deep, reviewed] });
  expect(winRate.deep).toBeGreaterThan(0.5);
  expect(judged.faults / judged.moves).toBeLessThan(0.1);
});

test.each([
  { variant: 'time-bomb', ...DEEP_COVER },
  { variant: 'duel', rounds: 8, reactors: 4, scanCost: 3, plantCost: 2 },
  { variant: 'reversed' },
  { variant: 'two-saboteurs' },
  { variant: 'solo' },
])('deep plays a legal game of $variant in every seat', (options) => {
  const players = MISSIONS[options.variant];
  expect(simulate({ game: reactor, players, games: 1, seed, options, bots: [deep] }).finished).toBe(1);
});
