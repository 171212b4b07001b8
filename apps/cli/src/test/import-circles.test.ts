// The linter's import/no-cycle does not follow `import()`. This finds the circles that pass through one.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from '@jest/globals';

const ROOT = fileURLToPath(new URL('../../../..', import.meta.url));
const ANY_IMPORT = /(?:from |import |import\()'(\.[^'?]*)/g;
const LAZY_IMPORT = /import\('(\.[^'?]*)/g;

/** The text of each file, by its path. */
type Sources = ReadonlyMap<string, string>;

function readSources(): Sources {
  const inside = (parent: string) => readdirSync(join(ROOT, parent)).map((name) => join(parent, name));
  const files = [...inside('apps'), ...inside('packages'), 'bench']
    .map((folder) => join(ROOT, folder, 'src'))
    .flatMap((src) => readdirSync(src, { recursive: true, encoding: 'utf8' }).map((name) => join(src, name)))
    .filter((file) => /(?<!\.test)\.tsx?$/.test(file));
  return new Map(files.map((file) => [relative(ROOT, file), readFileSync(file, 'utf8')]));
}

/** Each circle that starts with an `import()`, as the files along it. */
function lazyCircles(sources: Sources): string[][] {
  const importsOf = (file: string, pattern: RegExp) =>
    [...(sources.get(file) ?? '').matchAll(pattern)].map(([, path]) => join(dirname(file), path));
  return [...sources.keys()].flatMap((start) => {
    const routes = new Map(importsOf(start, LAZY_IMPORT).map((file) => [file, [start, file]]));
    // A Map's loop also visits the entries that are added during it.
    for (const [file, route] of routes) {
      if (file === start) return [route];
      for (const next of importsOf(file, ANY_IMPORT)) if (!routes.has(next)) routes.set(next, [...route, next]);
    }
    return [];
  });
}

test('no file that is loaded lazily imports the file that loads it', () => {
  const sources = readSources();
  expect(sources.has(join('apps', 'web', 'src', 'main.tsx'))).toBe(true);
  expect(lazyCircles(sources)).toEqual([]);
});

test('such a circle is reported with every file along it', () => {
  const sources = new Map([
    ['a.ts', "const load = () => import('./b.tsx');"],
    ['b.tsx', "export { c } from './c.ts';"],
    ['c.ts', "import type { A } from './a.ts';"],
  ]);
  expect(lazyCircles(sources)).toEqual([['a.ts', 'b.tsx', 'c.ts', 'a.ts']]);
});
