import { expect, test } from '@jest/globals';
import { botsFor, simulate } from '../../packages/bots/src/index.ts';
import { MISSIONS, reactor } from '../../packages/rules/src/games/reactor/index.ts';

// A seeded share of the runs in docs/reactor.md, with bounds to suit its size.
const seed = 'soak';
const [sharp, steady] = botsFor(reactor);
const options = { scanRadius: 2 };

test('under Deep cover, both sides of a duel have their chances', () => {
  const { finished, facts } = simulate({ game: reactor, players: 2, games: 80, seed, options, bots: [sharp] });
  expect(finished).toBe(80);
  expect(facts['saboteur-won'].mean).toBeGreaterThan(0.35);
  expect(facts['defender-won'].mean).toBeGreaterThan(0.27);
});

test.each(Object.entries(MISSIONS))('games of %s finish', (variant, players) => {
  const bots = [sharp, steady].slice(0, players);
  expect(simulate({ game: reactor, players, games: 6, seed, options: { ...options, variant }, bots }).finished).toBe(6);
});
