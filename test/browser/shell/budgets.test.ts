import { get } from 'node:http';
import { expect, test } from '@jest/globals';
import type { Page } from 'playwright-core';
import { atBoard, button, endMatch, press, useSite } from '../support/index.ts';

const site = useSite({}, { webGl: true });
const KB = 1000;

declare global {
  /** Lets the page do what it put off until the browser is idle. */
  var beIdle: (() => void) | undefined;
  var framesAsked: number;
}

function holdIdleWork(): void {
  const whenIdle = requestIdleCallback.bind(window);
  const held: IdleRequestCallback[] = [];
  window.requestIdleCallback = (work) => {
    globalThis.beIdle = () => {
      window.requestIdleCallback = whenIdle;
      for (const each of held) whenIdle(each);
    };
    return held.push(work);
  };
}

/** The size of a file as the server sends it to a browser that takes only gzip. */
function gzippedSize(url: string): Promise<number> {
  return new Promise((resolve, reject) => {
    get(url, { headers: { 'accept-encoding': 'gzip' } }, (response) => {
      response.toArray().then((chunks) => resolve(Buffer.concat(chunks).length), reject);
    }).on('error', reject);
  });
}

async function openCounting(
  locale: string,
): Promise<{ page: Page; files: Set<string>; weigh: (only?: RegExp) => Promise<number> }> {
  const page = await site.open('phone', { at: null, locale, before: holdIdleWork });
  const files = new Set([`${site.server.url}icon.svg`]);
  page.on('request', (request) => /^http(?!.*\/api\/)/.test(request.url()) && files.add(request.url()));
  await page.goto(site.server.url);
  await page.waitForFunction(() => globalThis.beIdle);
  const weigh = async (only = /./): Promise<number> => {
    const sizes = await Promise.all([...files].filter((url) => only.test(url)).map(gzippedSize));
    return sizes.reduce((sum, size) => sum + size, 0);
  };
  return { page, files, weigh };
}

test.each([
  ['The Dark Cave', 'lindworm', 'geologist'],
  ['Saboteur', 'geologist', 'lindworm'],
  ['Saboteur 2', 'geologist', 'lindworm'],
  ['Caverns', 'thantigist', 'geologist'],
  ['Sabotage Mission', 'piledriver', 'lindworm'],
])(
  'the front page takes at most 60 KB with its art and fonts, and %s at most 400 KB and nothing of another box',
  async (title, ownWord, foreignWord) => {
    const { page, weigh, files } = await openCounting('en');
    const front = await weigh();
    await press(page.getByRole('radio', { name: title, exact: true }));
    const prefetched = page.waitForResponse(/TableScreen.*\.js/);
    await page.evaluate(() => beIdle!());
    await prefetched;
    await press(button(page, 'Play against bots'));
    await atBoard(page);
    await page.locator('canvas').waitFor();
    await endMatch(page);
    const game = await weigh();
    process.stdout.write(`Gzipped: the front page ${front} bytes, ${title} to its ending ${game} bytes\n`);
    expect(front).toBeLessThanOrEqual(60 * KB);
    expect(game).toBeLessThanOrEqual(400 * KB);
    const scripts = await Promise.all(
      [...files].filter((url) => url.endsWith('.js')).map(async (url) => (await fetch(url)).text()),
    );
    expect([ownWord, foreignWord].map((word) => scripts.some((code) => code.includes(word)))).toEqual([true, false]);
  },
);

test('in German, the front page is usable within 60 KB, in stand-in fonts until its own arrive', async () => {
  const { page, weigh } = await openCounting('de');
  await button(page, 'Gegen Bots spielen').waitFor();
  expect(await page.evaluate(() => [...new Set([...document.fonts].map(({ display }) => display))])).toEqual(['swap']);
  const front = await weigh(/(?<!\.woff2)$/);
  process.stdout.write(`Gzipped: the front page in German ${front} bytes, ${await weigh()} with fonts\n`);
  expect(front).toBeLessThanOrEqual(60 * KB);
});

test('a lobby asks for no animation frames, and leaves no animation running', async () => {
  const before = (): void => {
    const ask = requestAnimationFrame.bind(window);
    globalThis.framesAsked = 0;
    window.requestAnimationFrame = (draw) => (framesAsked++, ask(draw));
  };
  const page = await site.open('laptop', { reducedMotion: 'no-preference', before });
  await press(button(page, 'Host a table'));
  await page.keyboard.type('Ada\n');
  await press(button(page, 'Add a bot'));
  await button(page, 'Start the game').waitFor();
  const endless = await page.evaluate(() =>
    document.getAnimations().filter(({ effect }) => effect?.getComputedTiming().endTime === Infinity),
  );
  expect(endless).toEqual([]);
  const framesInFiveSeconds = await page.evaluate(async () => {
    await Promise.allSettled(document.getAnimations().map(({ finished }) => finished));
    const start = framesAsked;
    await new Promise((resolve) => setTimeout(resolve, 5000));
    return framesAsked - start;
  });
  expect(framesInFiveSeconds).toBe(0);
});
