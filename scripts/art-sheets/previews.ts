// The pictures that chats show for our links: one for the site, and one for each game. Only the site's name is written
// on them, so they serve every language.
import { mkdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { heroArt, logoArt } from '../../apps/web/src/art/brand.ts';
import { svgUrl } from '../../apps/web/src/art/svg.ts';

const SIZE = { width: 1200, height: 630 };
const WEB = new URL('../../apps/web/', import.meta.url);
const FONT = createRequire(WEB).resolve('@fontsource/germania-one/files/germania-one-latin-400-normal.woff2');

const STYLE = `
  @font-face { font-family: Display; src: url(data:font/woff2;base64,${readFileSync(FONT, 'base64')}) }
  body { margin: 0; height: 630px; overflow: hidden; background: #181116 }
  body > img { width: 100%; height: 600px; object-fit: cover; object-position: 50% 25%;
    mask-image: linear-gradient(#000 66%, transparent 98%) }
  div { position: absolute; inset: auto 0 22px; display: flex; justify-content: center; align-items: center; gap: 18px;
    filter: drop-shadow(0 3px 0 #4a2606) drop-shadow(0 3px 14px #000) }
  div img { width: 104px }
  span { font: 100px/1.1 Display; color: transparent;
    background: linear-gradient(#fff3c9 20%, #f5bd45 55%, #d9851d 85%) text }`;

/** Not imported by name, since the list of games leads to their pages, which are not for Node's types. */
async function covers(): Promise<[string, string][]> {
  const { GAMES } = (await import(new URL('src/games/index.ts', WEB).href)) as {
    GAMES: { id: string; picture(): string }[];
  };
  return GAMES.map((game) => [game.id, game.picture()]);
}

export async function writePreviews(page: Page, folder: string): Promise<void> {
  mkdirSync(folder, { recursive: true });
  await page.setViewportSize(SIZE);
  for (const [name, art] of Object.entries({ site: heroArt(), ...Object.fromEntries(await covers()) })) {
    const brand = `<div><img src="${svgUrl(logoArt())}"><span>Fool's Gold</span></div>`;
    await page.setContent(`<!doctype html><style>${STYLE}</style><img src="${svgUrl(art)}">${brand}`);
    await page.screenshot({ path: join(folder, `${name}.jpg`), quality: 82 });
  }
}
