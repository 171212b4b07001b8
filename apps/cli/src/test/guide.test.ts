import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';

const DOCS = new URL('../../../../docs/modders/', import.meta.url);
const EXAMPLES = '../../examples/mods';
const pages = ['modding', 'new-card', 'new-game', 'table-kit', 'testing-mods'].map((name) =>
  readFileSync(new URL(`${name}.md`, DOCS), 'utf8'),
);

/** Each block of code, with the example or game's file that was last linked above it. The call of the conformance kit is in none. */
const blocks = pages.flatMap((page) =>
  [...page.matchAll(/^```(?:ts|yaml|json)\n(.*?)^```/gms)]
    .filter(([, code]) => !code.includes('checkConformance'))
    .map(({ 1: code, index }) => [
      [
        ...page
          .slice(0, index)
          .matchAll(/\]\((\.\.\/\.\.\/(?:examples\/mods|packages\/rules\/src\/games)\/[^)]+\.\w+)\)/g),
      ].at(-1)?.[1],
      code,
    ]),
);

const unindented = (text) => text.replace(/^ +/gm, '').trim();

test.each(blocks)("the modding guide's code is in %s, word for word", (file, code) => {
  expect(unindented(readFileSync(new URL(file, DOCS), 'utf8'))).toContain(unindented(code));
});

test('the guide leads to every example', () => {
  const examples = readdirSync(new URL(EXAMPLES, DOCS));
  expect(examples.filter((name) => !pages.join().includes(`${EXAMPLES}/${name}`))).toEqual([]);
});
