import { expect, test } from '@jest/globals';
import { deepFor } from '../../packages/bots/src/games/dark-cave/deep/index.ts';
import { sharp } from '../../packages/bots/src/games/dark-cave/index.ts';
import { simulate } from '../../packages/bots/src/index.ts';
import { darkCave, PRESETS } from '../../packages/rules/src/games/dark-cave/index.ts';
import { seededChance } from '../../packages/rules/src/index.ts';

// A seeded share of the runs in docs/developers/deep.md.
const [game, seed, deep] = [darkCave, 'soak', deepFor(darkCave)];

test('deep beats sharp in a duel', () => {
  expect(simulate({ game, players: 2, games: 10, seed, bots: [deep, sharp] }).winRate.deep).toBeGreaterThan(0.65);
});

test.each([
  [3, PRESETS.rulebook],
  [8, PRESETS.guide],
])('deep plays a game for %i to its end', (players, options) => {
  expect(simulate({ game, players, games: 1, seed, options, bots: [deep, sharp] }).finished).toBe(1);
});

test('deep finds fault with few moves of sharp', () => {
  const verdicts = [];
  const reviewed = {
    ...sharp,
    move(sight, chance) {
      const move = sharp.move(sight, chance);
      if (sight.view.shared.turn.phase === 'card') verdicts.push(deep.improve(sight, move, seededChance('review')));
      return move;
    },
  };
  simulate({ game, players: 6, games: 2, seed, bots: [reviewed] });
  expect(verdicts.filter(Boolean).length / verdicts.length).toBeLessThan(0.15);
});
