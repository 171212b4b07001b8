/// <reference types="node" />
/**
 * Renders contact sheets of the art into artifacts/art/, and remakes the app icons and link previews in apps/web/public/.
 *
 *   npx tsx --conditions=source scripts/art-sheet.ts [SHEET…]
 *
 * With no name it does everything. Chromium comes from the CHROMIUM setting, or from the PATH.
 */
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { crc32, deflateSync } from 'node:zlib';
import { chromium, type Page } from 'playwright-core';
import { iconArt } from '../apps/web/src/art/icon.ts';
import { times } from '../apps/web/src/art/scatter.ts';
import { svgUrl } from '../apps/web/src/art/svg.ts';
import { cavernsSheets } from './art-sheets/caverns.ts';
import { darkCaveSheets } from './art-sheets/dark-cave.ts';
import { image } from './art-sheets/layout.ts';
import { writePreviews } from './art-sheets/previews.ts';
import { reactorSheets } from './art-sheets/reactor.ts';
import { saboteurSheets } from './art-sheets/saboteur.ts';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const OUT = join(ROOT, 'artifacts/art');
const PUBLIC = join(ROOT, 'apps/web/public');
const SHEETS = new Map(
  [darkCaveSheets, saboteurSheets, reactorSheets, cavernsSheets].flatMap(({ backdrop, pages }) =>
    Object.entries(pages).map(([name, html]) => [name, { backdrop, html }]),
  ),
);

async function writeSheet(page: Page, name: string, html: string, backdrop: string): Promise<void> {
  await page.setViewportSize({ width: 1600, height: 200 });
  const style = `margin:0;font:11px sans-serif;color:#eee;background:url('${svgUrl(backdrop).replaceAll("'", '%27')}')`;
  await page.setContent(`<body style="${style}">${html}</body>`);
  await page.screenshot({ path: join(OUT, `${name}.png`), fullPage: true });
}

function pngChunk(type: string, data: Buffer): Buffer {
  const chunk = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  chunk.writeUInt32BE(data.length);
  chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), chunk.length - 4);
  return chunk;
}

/** A square PNG of the picture's 256 commonest colours, which is a third of the size of Chromium's own. */
function indexedPng(rgba: readonly number[], size: number): Buffer {
  const pixels = times(size * size, (index) => Buffer.from(rgba.slice(index * 4, index * 4 + 3)).readUIntBE(0, 3));
  const counts = new Map<number, number>();
  for (const colour of pixels) counts.set(colour, (counts.get(colour) ?? 0) + 1);
  const channels = (colour: number): number[] => [colour >> 16, (colour >> 8) & 255, colour & 255];
  const palette = [...counts]
    .sort((a, b) => b[1] - a[1])
    .slice(0, 256)
    .map(([colour]) => channels(colour));
  const nearest = (colour: number): number => {
    const gaps = palette.map((entry) =>
      Math.hypot(...channels(colour).map((value, index) => value - (entry[index] ?? 0))),
    );
    return gaps.indexOf(Math.min(...gaps));
  };
  const indices = new Map([...counts.keys()].map((colour) => [colour, nearest(colour)]));
  const lines = times(size, (y) => [
    0,
    ...pixels.slice(y * size, (y + 1) * size).map((colour) => indices.get(colour) ?? 0),
  ]);
  const side = [0, 0, size >> 8, size & 255];
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    pngChunk('IHDR', Buffer.from([...side, ...side, 8, 3, 0, 0, 0])),
    pngChunk('PLTE', Buffer.from(palette.flat())),
    pngChunk('IDAT', deflateSync(Buffer.from(lines.flat()), { level: 9 })),
    pngChunk('IEND', Buffer.alloc(0)),
  ]);
}

async function writeIcons(page: Page): Promise<void> {
  writeFileSync(join(PUBLIC, 'icon.svg'), `${iconArt('tab')}\n`);
  await page.setContent(image(iconArt('maskable'), 100));
  for (const size of [180, 192, 512]) {
    const rgba = await page.locator('img').evaluate((icon: HTMLImageElement, side) => {
      const canvas = new OffscreenCanvas(side, side).getContext('2d');
      if (!canvas) throw new Error('This Chromium has no 2D canvas.');
      canvas.drawImage(icon, 0, 0, side, side);
      return canvas.getImageData(0, 0, side, side).data.join();
    }, size);
    writeFileSync(join(PUBLIC, `icon-${size}.png`), indexedPng(rgba.split(',').map(Number), size));
  }
}

function findChromium(): string {
  const onPath = (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, 'chromium'));
  const found = process.env.CHROMIUM ?? onPath.find((path) => existsSync(path));
  if (!found) throw new Error('No chromium is on the PATH: set CHROMIUM to where it is.');
  return found;
}

const known = [...SHEETS.keys(), 'icons', 'previews'];
const names = process.argv.length > 2 ? process.argv.slice(2) : known;
const unknown = names.find((name) => !known.includes(name));
if (unknown !== undefined) {
  console.error(`There is no sheet "${unknown}". Choose from: ${known.join(', ')}.`);
  process.exit(2);
}

mkdirSync(OUT, { recursive: true });
const browser = await chromium.launch({
  executablePath: findChromium(),
  args: ['--disable-background-networking', '--disable-component-update', '--disable-sync'],
});
try {
  const page = await browser.newPage();
  for (const name of names) {
    const sheet = SHEETS.get(name);
    if (sheet) await writeSheet(page, name, sheet.html(), sheet.backdrop());
    else await (name === 'icons' ? writeIcons(page) : writePreviews(page, join(PUBLIC, name)));
    console.log(sheet ? join(OUT, `${name}.png`) : join(PUBLIC, name === 'icons' ? 'icon*' : name));
  }
} finally {
  await browser.close();
}
