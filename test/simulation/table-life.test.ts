import { test } from '@jest/globals';
import { expectSoundLives } from '../../apps/server/src/test/lives.ts';
import { games } from '../../packages/rules/src/games/index.ts';

test.each([...new Set(games.map(({ id }) => id))])(
  'a table of %s is never stuck, lists nobody twice, and ends no match unasked',
  (game) => expectSoundLives(game, 12),
  // It runs at the lowest priority, beside other suites.
  1_800_000,
);
