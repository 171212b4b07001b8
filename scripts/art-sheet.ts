/// <reference types="node" />
/**
 * Renders contact sheets of the art into artifacts/art/, and remakes the app icons in apps/web/public/.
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
import { heroArt, logoArt } from '../apps/web/src/art/brand.ts';
import { iconArt } from '../apps/web/src/art/icon.ts';
import { scatter, times } from '../apps/web/src/art/scatter.ts';
import { svgUrl } from '../apps/web/src/art/svg.ts';
import { spacePoints } from '../apps/web/src/art/tunnels.ts';
import * as art from '../apps/web/src/games/dark-cave/art/index.ts';
import {
  ACTIONS,
  CREATURES,
  DECK,
  ODD_SHAPES,
  ROLES,
  TOKENS,
} from '../apps/web/src/games/dark-cave/art/test/subjects.ts';
import { parseShape } from '../packages/rules/src/tunnels/index.ts';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const OUT = join(ROOT, 'artifacts/art');
const PUBLIC = join(ROOT, 'apps/web/public');
const CLANS = ['yellow', 'blue'] as const;

function image(svg: string, height: number, style = ''): string {
  return `<img src="${svgUrl(svg)}" style="height:${height}px;${style}">`;
}

function row(items: readonly string[], gap = 8): string {
  return `<div style="display:flex;flex-wrap:wrap;align-items:end;gap:${gap}px;margin:8px">${items.join('')}</div>`;
}

function atSizes(drawings: readonly string[], ...heights: number[]): string {
  return heights.map((height) => row(drawings.map((svg) => image(svg, height)))).join('');
}

/** Cards under their names, with a ring on each standing point. */
function labelled(shapes: readonly string[], height: number): string {
  const cards = shapes.map((shape, seed) => {
    const rings = spacePoints(shape).map(
      ({ x, y }) => `<circle cx="${x}" cy="${y}" r="3" fill="none" stroke="red" stroke-width="2"/>`,
    );
    const overlay = `<svg viewBox="0 0 200 280" height="${height}" style="position:absolute">${rings.join('')}</svg>`;
    return `<div>${overlay}${image(art.tileArt(shape, { seed, kind: 'path' }), height, 'display:block')}${shape}</div>`;
  });
  return row(cards);
}

/** A cave of 9 by 5 cards whose edges all match, with figures in it. */
function cave(height: number): string {
  const roll = scatter(5);
  const isOpen = (shape: string, edge: 'N' | 'E' | 'S' | 'W'): boolean => edge in parseShape(shape).open;
  const fixed: Record<number, [string, 'start' | 'goal']> = { 0: ['NESW+exit', 'goal'], 22: ['NESW+ladder', 'start'] };
  const laid: string[] = [];
  const cards = times(45, (index) => {
    const [west, north] = [index % 9 ? laid[index - 1] : undefined, laid[index - 9]];
    const fits = DECK.filter(
      (shape) =>
        (!west || isOpen(shape, 'W') === isOpen(west, 'E')) &&
        (!north || isOpen(shape, 'N') === isOpen(north, 'S')) &&
        (!fixed[index + 1] || isOpen(shape, 'E')) &&
        (!fixed[index + 9] || isOpen(shape, 'S')),
    );
    const [shape, kind] = fixed[index] ?? [fits[Math.floor(roll(0, fits.length))] ?? 'NESW', 'path' as const];
    laid.push(shape);
    const { x, y } = spacePoints(shape)[0] ?? { x: 0, y: 0 };
    const stand = `position:absolute;z-index:1;left:${x / 2}%;top:${y / 2.8}%;translate:-50% -80%`;
    const dwarf = index % 5 === 1 && art.dwarfArt((index - 1) / 5, index % 2 ? 'yellow' : 'blue');
    const figure = dwarf || (index % 15 === 4 && art.creatureArt(CREATURES[(index - 4) / 15] ?? ''));
    const card = index === 44 ? art.goalBackArt() : art.tileArt(shape, { seed: index, kind });
    return `<div style="position:relative">${image(card, height, 'display:block')}${figure ? image(figure, height * 0.4, stand) : ''}</div>`;
  });
  return `<div style="display:grid;grid-template-columns:repeat(9,max-content);margin:8px">${cards.join('')}</div>`;
}

const SHEETS: Record<string, () => string> = {
  deck: () => labelled(DECK, 175),
  odd: () => labelled(ODD_SHAPES, 252),
  cave: () => cave(245),
  phone: () => row([cave(70), cave(105)]),
  features: () =>
    atSizes(
      [
        art.tileArt('NESW+ladder', { seed: 0, kind: 'start' }),
        ...['NESW+exit', 'NW+hole', 'NES+vein'].map((shape, seed) => art.tileArt(shape, { seed, kind: 'goal' })),
        ...['NS+bridge/EW', 'N-.+bridge-S/E-.-W', 'N-E-.+tunnel-S-W', 'N-E+ladder'].map((shape, seed) =>
          art.tileArt(shape, { seed, kind: 'path' }),
        ),
      ],
      532,
      70,
    ),
  dwarfs: () =>
    atSizes(
      times(8, (index) => art.dwarfArt(index, index % 2 ? 'blue' : 'yellow')),
      440,
      60,
      28,
    ) +
    atSizes(
      times(8, (index) => art.dwarfPortrait(index, CLANS[index % 3] ?? null)),
      180,
      40,
    ),
  tokens: () =>
    atSizes(CREATURES.map(art.creatureArt), 460, 32) +
    atSizes(
      [
        ...TOKENS.map(art.tokenArt),
        ...[2, 1].map(art.webArt),
        ...[1, 2].map(art.rockArt),
        ...CLANS.map(art.clanEmblem),
      ],
      164,
      24,
    ),
  actions: () => atSizes(ACTIONS.map(art.actionArt), 420, 90),
  roles: () =>
    atSizes(
      [...ROLES.map(art.roleArt), art.goalBackArt(), ...CLANS.map(art.roleBackArt), ...[1, 2, 3].map(art.cardBackArt)],
      420,
      90,
    ),
  brand: () =>
    atSizes([heroArt()], 620) +
    row(
      [320, 48, 16].flatMap((size) => [logoArt(), iconArt('tab'), iconArt('maskable')].map((svg) => image(svg, size))),
    ),
};

async function writeSheet(page: Page, name: string, html: string): Promise<void> {
  await page.setViewportSize({ width: 1600, height: 200 });
  const style = `margin:0;font:11px sans-serif;color:#eee;background:url('${svgUrl(art.backdropArt()).replaceAll("'", '%27')}')`;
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

const known = [...Object.keys(SHEETS), 'icons'];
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
    const sheet = SHEETS[name];
    await (sheet ? writeSheet(page, name, sheet()) : writeIcons(page));
    console.log(sheet ? join(OUT, `${name}.png`) : join(PUBLIC, 'icon*'));
  }
} finally {
  await browser.close();
}
