import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import type { Page } from 'playwright-core';
import { foreign, svg } from '../../../apps/web/src/art/svg.ts';
import { cavernsSheets } from '../../../scripts/art-sheets/caverns.ts';
import { darkCaveSheets } from '../../../scripts/art-sheets/dark-cave.ts';
import { reactorSheets } from '../../../scripts/art-sheets/reactor.ts';
import { saboteurSheets } from '../../../scripts/art-sheets/saboteur.ts';
import { atBoard, button, press, useSite } from '../support/index.ts';

const site = useSite({}, { webGl: true });
const PAINTER = /painter-.*\.js$/;
const PAINTED = '.frame-board img[srcset^="data:"]';

/** Every eighth drawing of the contact sheets, which hold all the art of every game. */
function someDrawings(): string[] {
  const html = [darkCaveSheets, saboteurSheets, reactorSheets, cavernsSheets]
    .flatMap(({ pages }) => Object.values(pages))
    .map((page) => page())
    .join('');
  const urls = new Set(html.match(/(?<="data:image\/svg\+xml,)[^"]*/g));
  return [...urls].filter((_, index) => index % 8 === 0).map(decodeURIComponent);
}

/** Runs in the page. For each drawing, how far a channel is from the browser's own on average, or null if it was left. */
async function differences({ file, drawings }: { file: string; drawings: string[] }): Promise<(number | null)[]> {
  const painter = new Worker(file, { type: 'module' });
  const found: (number | null)[] = [];
  for (const markup of drawings) {
    const drawn = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(markup)}` });
    await drawn.decode();
    const [width, height] = [drawn.width, drawn.height];
    const pixelsOf = (image: CanvasImageSource): Uint8ClampedArray => {
      const canvas = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })!;
      canvas.fillRect(0, 0, width, height);
      canvas.drawImage(image, 0, 0);
      return canvas.getImageData(0, 0, width, height).data;
    };
    painter.postMessage({ id: 0, form: 'pixels', markup, width, height }, []);
    const painting = await new Promise<ImageData | undefined>((resolve) =>
      painter.addEventListener('message', ({ data }) => resolve(data.painting), { once: true }),
    );
    const [wanted, got] = [pixelsOf(drawn), painting && pixelsOf(await createImageBitmap(painting))];
    found.push(got ? got.reduce((sum, value, index) => sum + Math.abs(value - wanted[index]!), 0) / got.length : null);
  }
  return found;
}

async function compare(drawings: string[]): Promise<(number | null)[]> {
  const file = readdirSync(join(site.server.pageDir, 'assets')).find((name) => PAINTER.test(name));
  return (await site.open('phone')).evaluate(differences, { file: `assets/${file}`, drawings });
}

async function openBoard(page: Page): Promise<void> {
  await press(button(page, 'Play against bots'));
  await atBoard(page);
  await page.locator('canvas[data-size]').waitFor();
  await page.waitForFunction(() => [...document.images].every(({ naturalWidth }) => naturalWidth > 1));
}

test('the painter takes nearly all of the art, and paints it as the browser would', async () => {
  const found = await compare(someDrawings());
  const painted = found.filter((difference) => difference !== null);
  expect(painted.length).toBeGreaterThan(0.95 * found.length);
  // Of 255. The edges of shapes are smoothed a little differently.
  expect(Math.max(...painted)).toBeLessThan(1);
});

test("the painter leaves a mod's picture to the browser, alone or inside one of ours", async () => {
  const mods = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><path d="M0 0h9v9z"/></svg>';
  expect(await compare([mods, svg(9, 9, foreign(mods, 9))])).toEqual([null, null]);
});

test('a board opens with paintings, and one that is shown larger gives way to its SVG', async () => {
  const page = await site.open('phone');
  await openBoard(page);
  const picture = (await page.locator(PAINTED).first().elementHandle())!;
  await picture.evaluate((image: HTMLElement) => Object.assign(image.style, { minWidth: '300px' }));
  await page.setViewportSize({ width: 400, height: 700 });
  await page.waitForFunction((image) => !image.getAttribute('srcset'), picture);
  expect(await picture.getAttribute('src')).toMatch(/^data:image\/svg.*path/);
});

test('if the painter cannot be fetched, the browser draws the board', async () => {
  const page = await site.open('phone');
  await page.context().route(PAINTER, (route) => route.abort());
  site.tolerate(/ERR_FAILED/);
  await openBoard(page);
  expect(await page.locator(PAINTED).count()).toBe(0);
});
