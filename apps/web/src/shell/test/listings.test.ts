import { findGame } from '@foolsgold/rules/games';
import { expect, test } from '@jest/globals';
import { GAMES } from '../../games/index.ts';

test.each(GAMES.map((listing) => [listing.id, listing] as const))(
  'the front page offers %s to as many players as its rules take',
  (id, { players, quickBots }) => {
    expect(players).toEqual(findGame(id)!.players);
    expect(quickBots + 1).toBeGreaterThanOrEqual(players.min);
    expect(quickBots + 1).toBeLessThanOrEqual(players.max);
  },
);

test('each game has a picture of its own, with no number in it that failed to compute', () => {
  const pictures = GAMES.map((listing) => listing.picture());
  expect(new Set(pictures).size).toBe(GAMES.length);
  expect(pictures.join('')).not.toMatch(/NaN|undefined|[{}]/);
});
