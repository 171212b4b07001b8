import { expect, test } from '@jest/globals';
import { t as caverns } from '../../apps/web/src/games/caverns/review/words.ts';
import { t as cave } from '../../apps/web/src/games/dark-cave/review/words.ts';
import { t as hall } from '../../apps/web/src/games/reactor/review/words.ts';
import { t as mine } from '../../apps/web/src/games/saboteur/review/words.ts';
import { t as common } from '../../apps/web/src/shell/replay/review/words.ts';
import type { Catalogue } from '../../apps/web/src/shell/words.ts';
import { brier, drawnIn, forecastsOf, GAMES, reliability } from '../../packages/bots/learn/review-forecasts.mjs';
import { type Findings, review } from '../../packages/bots/src/review/index.ts';
import { botMatch } from '../../packages/bots/src/test/bot-match.ts';
import { findGame } from '../../packages/rules/src/games/index.ts';

test.each(GAMES)('in %s the curves beat counting the cards, and come true about as often as they say', (id) => {
  const all = forecastsOf(id, 20, 'review test').flat();
  const drawn = drawnIn(id);
  for (const isPublic of [true, false]) {
    const forecasts = all.filter((each) => each.isPublic === isPublic);
    expect(brier(forecasts, drawn)).toBeLessThan(brier(forecasts, ({ prior }) => prior));
    const error = reliability(forecasts, drawn)
      .filter(({ count }) => count > 0)
      .reduce((sum, { count, said, was }) => sum + (count * Math.abs(said - was)) / forecasts.length, 0);
    expect(error).toBeLessThan(0.08);
  }
});

test.each([
  ['dark-cave', 2, {}, cave],
  ['dark-cave', 8, {}, cave],
  ['saboteur', 3, { rounds: 1 }, mine],
  ['saboteur', 10, {}, mine],
  ['saboteur-2', 2, {}, mine],
  ['saboteur-2', 12, { rounds: 1 }, mine],
  ['reactor', 1, {}, hall],
  ['reactor', 2, { variant: 'reversed' }, hall],
  ['reactor', 2, { variant: 'time-bomb' }, hall],
  ['reactor', 3, {}, hall],
  ['caverns', 3, { adventure: 'brass-maze' }, caverns],
] as [string, number, object, Catalogue<string>][])(
  '%s for %i with %j has three to five turning points, each with a sentence',
  (id, seats, options, words) => {
    const record = botMatch(findGame(id)!, seats, ['steady', 'sharp'], 'review test', options);
    const { points }: Required<Findings> = Object.assign({}, ...review(record, { about: 'match' }));
    expect([3, 4, 5]).toContain(points.length);
    // The Sabotage Mission's ending is told in the words of its log.
    for (const { kind, figures } of points.filter((point) => point.kind !== 'ended')) {
      const [key, values] = [`point.${kind}`, { ...figures, name: 'Ada', other: 'Bo' }];
      expect(common.has(key) ? common(key, values) : words(kind, values)).toMatch(/^[A-Z].*\.$/);
    }
  },
);
