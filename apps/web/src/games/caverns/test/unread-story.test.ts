import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { ADVENTURES } from '@foolsgold/rules/caverns';
import { findGame } from '@foolsgold/rules/games';

const BUILT = new URL('../../../../dist/assets/', import.meta.url);

test("the built page has the adventures' titles, and not a passage of their text", () => {
  const code = readdirSync(BUILT)
    .filter((file) => /\.(js|map)$/.test(file))
    .map((file) => readFileSync(new URL(file, BUILT), 'utf8'))
    .join();
  const { adventures } = findGame('caverns')!.content.standard;
  const openings = ADVENTURES.flatMap(({ id }) => Object.values(adventures[id].passages))
    // A bundler may escape anything but plain letters.
    .map(({ text }) => /[A-Za-z ,]{25}/.exec(text.en)![0]);

  expect(ADVENTURES.filter(({ title }) => !code.includes(title.en))).toEqual([]);
  expect(openings.filter((words) => code.includes(words))).toEqual([]);
});
