import { readdirSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { DAY, HOUR, MINUTE } from '../settings/clock.ts';
import { WORDS, wordsFor } from './words.ts';

const turn = { kind: 'turn', code: 'BCDFGH', others: ['Ann', 'Bob'] } as const;

test('notifications speak every language that the page does', () => {
  const files = readdirSync(new URL('../../../web/src/languages', import.meta.url));
  expect([...WORDS.keys()].sort()).toEqual(['en', ...files.map((file) => file.replace('.ts', ''))].sort());
});

test.each([
  ['en', 'en', 'Your turn', 'Table BCDFGH, with Ann and Bob.'],
  ['de-AT', 'de', 'Du bist dran', 'Tisch BCDFGH, mit Ann und Bob.'],
  ['tlh', 'en', 'Your turn', 'Table BCDFGH, with Ann and Bob.'],
])('a device that asks for %s is told in %s', (wanted, language, title, body) => {
  expect(wordsFor(wanted, turn)).toEqual({ language, title, body });
});

test.each([
  [[], 'Table BCDFGH.'],
  [['A', 'B', 'C', 'D'], 'Table BCDFGH, with A, B, C, and D.'],
  [['A', 'B', 'C', 'D', 'E'], 'Table BCDFGH, with A, B, C, and 2 more.'],
  [['דנה'], 'Table BCDFGH, with \u2068דנה\u2069.'],
])('the others %j', (others, body) => {
  expect(wordsFor('en', { ...turn, others }).body).toBe(body);
});

test.each([
  [10, 'in 1 minute'],
  [15 * MINUTE, 'in 15 minutes'],
  [6 * HOUR - 1, 'in 5 hours'],
  [14 * DAY, 'in 14 days'],
])('%i ms left is "%s"', (leftMs, when) => {
  expect(wordsFor('en', { ...turn, others: [], leftMs }).body).toBe(`Table BCDFGH. A bot plays for you ${when}.`);
});

test.each([
  ['en', 'Table BCDFGH. Unless someone comes back, the game is stopped in 7 days.'],
  ['de', 'Tisch BCDFGH. Kommt niemand zurück, wird die Partie in 7 Tagen beendet.'],
])('at an abandoned table, no bot is promised in %s', (language, body) => {
  expect(wordsFor(language, { ...turn, others: [], leftMs: 7 * DAY, isAbandoned: true }).body).toBe(body);
});
