import { expect, test } from '@jest/globals';
import { expectSoundSlowLives } from '../../apps/server/src/test/lives.ts';
import { expectWeeksOfPlay, SLOW_GAMES } from '../cluster/weeks.ts';

/** They run at the lowest priority, beside other suites. */
const PATIENCE_MS = 1_800_000;

test(
  'five people finish every slow game over weeks, through kills and an outage',
  () => expectWeeksOfPlay({}),
  PATIENCE_MS,
);

test.each(SLOW_GAMES.map(({ id }) => id))(
  'a slow table of %s is never stuck, takes no turn early, and ends no match unasked',
  (game) => expectSoundSlowLives(game, 2),
  PATIENCE_MS,
);

test(
  'a slow table of a game with one of everything is never stuck, takes no turn early, and ends no match unasked',
  async () => {
    const met = await expectSoundSlowLives('vault', 6);
    expect([...met]).toEqual(
      expect.arrayContaining(['abandoned', 'outage', 'went live', 'pause playing', 'standing playing']),
    );
  },
  PATIENCE_MS,
);
