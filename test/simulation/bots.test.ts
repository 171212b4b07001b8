import { expect, test } from '@jest/globals';
import { botsFor, simulate } from '../../packages/bots/src/index.ts';
import { darkCave } from '../../packages/rules/src/games/dark-cave/index.ts';
import { games } from '../../packages/rules/src/games/index.ts';
import { saboteur } from '../../packages/rules/src/games/saboteur/index.ts';

// A seeded share of the runs in docs/developers/bots.md. Each bound lies well below the full figure, and well above no skill.
const seed = 'soak';
const named = (game, ...names) => names.map((name) => botsFor(game).find((bot) => bot.name === name));
const quickBots = (game) => named(game, 'sharp', 'steady', 'random');

const tables = games.flatMap((game) =>
  Array.from({ length: game.players.max - game.players.min + 1 }, (_, more) => [
    game.id,
    game.players.min + more,
    game,
  ]),
);

test.each(tables)('games of %s for %i finish, with every bot but deep at the table', (_, players, game) => {
  const bots = quickBots(game).slice(0, players);
  expect(simulate({ game, players, games: 6, seed, bots })).toMatchObject({ games: 6, finished: 6 });
});

test('games finish under the other options too', () => {
  const cases = [
    [darkCave, { lindworm: 'move', vein: 'stop', freshAxe: false }],
    [saboteur, { bounds: 'open', payout: 'diggers', brokenToolsForfeit: true }],
    [games.find(({ id }) => id === 'saboteur-2'), { bounds: 'confined' }],
  ];
  for (const [game, options] of cases) {
    expect(simulate({ game, players: 5, games: 6, seed, options, bots: quickBots(game) }).finished).toBe(6);
  }
});

test('steady beats random in The Dark Cave', () => {
  const { winRate } = simulate({
    game: darkCave,
    players: 2,
    games: 40,
    seed,
    bots: named(darkCave, 'steady', 'random'),
  });
  expect(winRate.steady).toBeGreaterThan(0.85);
});

test('sharp beats steady in The Dark Cave', () => {
  const { winRate } = simulate({
    game: darkCave,
    players: 2,
    games: 100,
    seed,
    bots: named(darkCave, 'sharp', 'steady'),
  });
  expect(winRate.sharp).toBeGreaterThan(0.52);
});

test('sharp bots get out of the cave, and guess at roles better than the prior', () => {
  const { facts, brier } = simulate({
    game: darkCave,
    players: 6,
    games: 30,
    seed,
    bots: named(darkCave, 'sharp'),
    guesses: true,
  });
  expect(facts['someone-escaped'].mean).toBeGreaterThan(0.85);
  expect(brier.sharp.gain.mean).toBeGreaterThan(0.1);
});

test('diggers find the gold more often as sharp, and find the saboteurs out', () => {
  const bots = named(saboteur, 'sharp', 'steady');
  const options = { rounds: 1 };
  const { side, brier } = simulate({
    game: saboteur,
    players: 7,
    games: 200,
    seed,
    options,
    bots,
    side: 'digger',
    guesses: true,
  });
  expect(side.difference.mean).toBeGreaterThan(0.04);
  expect(brier.sharp.gain.mean).toBeGreaterThan(0.3);
});
