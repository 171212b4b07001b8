import { expect, test } from '@jest/globals';
import { botsFor, simulate } from '../../packages/bots/src/index.ts';
import { checkConformance } from '../../packages/rules/src/conformance/index.ts';
import { byKind } from '../../packages/rules/src/conformance/test/by-kind.ts';
import { caverns } from '../../packages/rules/src/games/caverns/told.ts';

// A seeded share of the runs in docs/developers/balance.md, with bounds to suit its size.
const seed = 'soak';
const [sharp, steady] = botsFor(caverns);

test('the whole party dies now and then', () => {
  const { finished, endings } = simulate({ game: caverns, players: 3, games: 60, seed, bots: [sharp] });
  expect(finished).toBe(60);
  expect(endings['wiped-out']).toBeGreaterThan(0.05);
  expect(endings['wiped-out']).toBeLessThan(0.35);
});

test('sharp beats steady', () => {
  const { winRate } = simulate({ game: caverns, players: 4, games: 40, seed, bots: [sharp, steady] });
  expect(winRate.sharp).toBeGreaterThan(2 * winRate.steady);
});

test.each([
  [3, { adventure: 'last-lantern' }],
  [3, { adventure: 'brass-maze' }],
  [4, { quest: true, deadly: true }],
])('a whole game for %i with %j keeps the Game contract', (seats, options) => {
  const anyhow = byKind(caverns);
  const choose = (view, chance) =>
    chance.below(8) === 0 ? anyhow(view, chance) : sharp.move({ view, events: [], claims: [] }, chance);
  const game = { ...caverns, players: { min: seats, max: seats } };
  const { fault } = checkConformance(game, { seed, games: 1, options, choose });
  expect(fault && `${fault.law}: ${fault.detail}`).toBeNull();
});
