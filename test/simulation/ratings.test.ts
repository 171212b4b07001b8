import { expect, test } from '@jest/globals';
import { reactor } from '../../packages/rules/src/games/reactor/index.ts';
import { saboteur } from '../../packages/rules/src/games/saboteur/index.ts';
import { luckOf, orderIn } from './rated-club.ts';

// A seeded share of the runs in docs/developers/ratings.md.
const seed = 'soak';
const KINDS = ['random', 'steady', 'sharp'];

test('ratings recover the order of the bots', () => {
  // Of our duels this one sets the bots farthest apart, and so needs the fewest matches.
  const options = { sensors: 'motion', scanRadius: 2, firstSeat: 'random' };
  const { means } = orderIn({ game: reactor, options, sizes: [2], members: KINDS, matches: 45, seed }, KINDS);
  const [random, steady, sharp] = means;
  expect(steady - random).toBeGreaterThan(100);
  expect(sharp).toBeGreaterThan(steady);
});

test('being dealt the weaker role again and again sinks a rating only if roles are ignored', () => {
  const members = Array(4).fill('steady');
  const { rated, blind } = luckOf({ game: saboteur, sizes: [3, 4], members, matches: 120, seed }, 'saboteur');
  expect(blind).toBeLessThan(-50);
  expect(Math.abs(rated)).toBeLessThan(Math.abs(blind) / 2);
});
