import { cpSync, mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { createTable } from '../../../packages/protocol/src/client/api.ts';
import type { Device } from '../support/chromium.ts';
import { Friend } from '../support/friend.ts';
import type { Site, Visit } from '../support/site.ts';

const night = (type: string, warden: number, seats: number[], cards: string) => ({
  type,
  warden,
  seats,
  cards: cards.split(' '),
});

/** The fourth night at a table of ten. Seat 0 is Mothkin and Warden, and the others have raised a flame or a moth. */
const LATE = {
  open: {
    warden: 0,
    signs: [null, ...Array(9).fill('raise')],
    nights: [
      night('lit', 7, [0, 2, 5, 7, 8], 'blaze flame flame flame flame'),
      night('lit', 8, [1, 3, 4, 8, 9], 'blaze flame flame flame moth'),
      night('dark', 9, [0, 1, 4, 6, 9], 'flame flame flame moth moth'),
    ],
    winner: null,
  },
  roles: [...Array(10).keys()].map((seat) => ([0, 4, 6].includes(seat) ? 'mothkin' : 'keeper')),
  decks: [
    'flame flame moth blaze flame moth',
    'moth flame flame flame blaze moth',
    'flame moth blaze flame flame moth',
    'moth blaze flame flame flame moth',
    'blaze moth flame moth flame flame',
    'blaze moth flame flame flame moth',
    'flame blaze moth moth flame flame',
    'flame moth blaze flame flame moth',
    'flame flame moth flame blaze moth',
    'moth flame flame flame blaze moth',
  ].map((deck) => deck.split(' ')),
};

/**
 * A temporary folder of mods with Moth Watch, whose tables of ten begin late in a game, and with the same rules as `undescribed`,
 * which has no table, words or bot. `change` rewrites Moth Watch's files.
 */
export function mothWatchFolder(change: Record<string, (text: string) => string> = {}): string {
  const folder = mkdtempSync(join(tmpdir(), 'foolsgold-kit-'));
  const [own, bare] = [join(folder, 'moth-watch'), join(folder, 'undescribed')];
  cpSync(new URL('../../../examples/mods/moth-watch', import.meta.url), own, { recursive: true });
  const rewrite = (file: string, how: (text: string) => string): void =>
    writeFileSync(join(own, file), how(readFileSync(join(own, file), 'utf8')));
  rewrite('rules.ts', (rules) =>
    rules.replace(/setup\(.*\{$/m, `$& if (seats === 10) return ${JSON.stringify(LATE)};`),
  );
  for (const [file, how] of Object.entries(change)) rewrite(file, how);
  mkdirSync(bare);
  cpSync(join(own, 'rules.ts'), join(bare, 'rules.ts'));
  writeFileSync(
    join(bare, 'mod.ts'),
    `import { game } from './rules.ts';
     export default { title: 'Undescribed', game: { ...game, id: 'undescribed' }, perSeat: ['signs'] };`,
  );
  return folder;
}

/** A page in seat 0 of a table of ten that has begun. */
export async function lateGame(
  site: Site,
  game: string,
  name: string,
  device: Device,
  visit: Visit = {},
): Promise<Page> {
  const ticket = await createTable(site.server.url, { name, game, bots: 9 });
  const host = await Friend.open(site, ticket);
  await host.connection.send({ type: 'start' });
  host.connection.close();
  const page = await site.open(device, { ...visit, at: null });
  const places = JSON.stringify([{ ...ticket, game, screen: false, company: [], listed: true, seenAt: 0 }]);
  await page.addInitScript((text) => void (localStorage['foolsgold/1/places'] ??= text), places);
  await page.goto(`${site.server.url}#/t/${ticket.code}`);
  return page;
}
