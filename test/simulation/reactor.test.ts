import { expect, test } from '@jest/globals';
import { botsFor, simulate } from '../../packages/bots/src/index.ts';
import { MISSIONS, reactor } from '../../packages/rules/src/games/reactor/index.ts';

// Small runs of the kind in docs/developers/balance.md. Their bounds suit their size, and catch a game that has become one-sided.
const seed = 'soak';
const [sharp, steady] = botsFor(reactor);

function factsOf(games: number, given: { variant: string; sensors?: string; soloGoal?: string }) {
  const options = { sensors: 'motion', scanRadius: 2, ...given };
  const players = MISSIONS[given.variant];
  const { finished, facts } = simulate({ game: reactor, players, games, seed, options, bots: [sharp] });
  expect(finished).toBe(games);
  return (fact: string) => facts[fact].mean;
}

test('in a duel both sides have their chances, and hiding lasts', () => {
  const shareOf = factsOf(60, { variant: 'duel' });
  expect(shareOf('saboteur-won')).toBeGreaterThan(0.3);
  expect(shareOf('defender-won')).toBeGreaterThan(0.3);
  expect(shareOf('unseen-in-round-3')).toBeGreaterThan(0.6);
  expect(shareOf('unseen-until-blast')).toBeGreaterThan(0.08);
});

test.each([
  ['time-bomb', 'motion'],
  ['reversed', 'motion'],
  ['two-saboteurs', 'motion'],
  ['duel', 'sweep'],
])('in %s under %s, both sides have their chances', (variant, sensors) => {
  const shareOf = factsOf(30, { variant, sensors });
  expect(shareOf('saboteur-won')).toBeGreaterThanOrEqual(0.2);
  expect(shareOf('defender-won')).toBeGreaterThanOrEqual(0.2);
});

test("Solo with the scenario's own goal is mostly won, and can be lost", () => {
  const shareOf = factsOf(30, { variant: 'solo', soloGoal: 'uncaught' });
  expect(shareOf('saboteur-won')).toBeGreaterThan(0.6);
  expect(shareOf('defender-won')).toBeGreaterThan(0);
});

test.each(Object.entries(MISSIONS))('games of %s finish under either sensors', (variant, players) => {
  const bots = [steady, sharp].slice(0, players);
  for (const sensors of ['motion', 'sweep']) {
    const options = { scanRadius: 2, sensors, variant };
    expect(simulate({ game: reactor, players, games: 2, seed, options, bots }).finished).toBe(2);
  }
});
