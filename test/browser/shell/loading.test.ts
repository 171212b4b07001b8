import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import type { Page } from 'playwright-core';
import { atBoard, button, press, useSite } from '../support/index.ts';

const site = useSite();

/** The files of the page that did not come from the cache. */
function downloaded(page: Page): Promise<string[]> {
  return page.evaluate(() =>
    (performance.getEntriesByType('resource') as PerformanceResourceTiming[])
      .filter(({ name, transferSize }) => transferSize > 0 && !name.includes('/api/'))
      .map(({ name }) => name),
  );
}

async function playBots(page: Page): Promise<void> {
  await press(button(page, 'Play against bots'));
  await atBoard(page);
  await page.locator('canvas[data-size]').waitFor();
  await page.evaluate(() => document.fonts.ready.then(({ status }) => status));
}

test('a first visit takes few files to reach a board, and a second takes none', async () => {
  const page = await site.open('phone', { at: null });
  const forNextVisit = page.waitForResponse(/later-.*\.js/);
  await page.goto(site.server.url);
  await playBots(page);
  await (await forNextVisit).finished();
  await page.waitForLoadState('networkidle');
  const first = await downloaded(page);
  expect(first.length).toBeGreaterThan(0);
  expect(first.length).toBeLessThanOrEqual(42);

  const again = await page.context().newPage();
  await page.close();
  await again.goto(site.server.url);
  await playBots(again);
  expect(await downloaded(again)).toEqual([]);
});

test('no chunks of the page import each other in a circle, which would run them in the wrong order', () => {
  const folder = join(site.server.pageDir, 'assets');
  const importsOf = (file: string): string[] =>
    [...readFileSync(join(folder, file), 'utf8').matchAll(/(?:from|import)"\.\/([\w-]+\.js)"/g)].map(([, to]) => to!);
  const scripts = readdirSync(folder).filter((file) => file.endsWith('.js'));
  const imports = new Map(scripts.map((file) => [file, importsOf(file)]));
  const circling = scripts.filter((file) => {
    const reached = new Set(imports.get(file));
    for (const each of reached) for (const next of imports.get(each)!) reached.add(next);
    return reached.has(file);
  });
  expect([...imports.values()].flat().length).toBeGreaterThan(0);
  expect(circling).toEqual([]);
});
