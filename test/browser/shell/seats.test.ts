import { readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import type { Page } from 'playwright-core';
import {
  atBoard,
  atCanvas,
  atLobby,
  button,
  chooseFromMenu,
  expectAccessible,
  expectText,
  Friend,
  hostTable,
  press,
  seatNames,
  startGame,
  takeSeat,
  useSite,
} from '../support/index.ts';

const site = useSite();
const CUT_OFF = /ERR_CONNECTION_(REFUSED|RESET|CLOSED)|ERR_EMPTY_RESPONSE|WebSocket/;
const REPLACED = 'Your seat is open somewhere else';

async function inMatch(): Promise<{ page: Page; friend: Friend }> {
  const page = await site.open('phone');
  const friend = await Friend.join(site, await hostTable(page, 'Ada'), 'Bo');
  await startGame(page);
  await atCanvas(page);
  return { page, friend };
}

/** Only a seated player can pause, and the table says from which seat. */
async function expectInFirstSeat(page: Page, friend: Friend): Promise<void> {
  await atBoard(page);
  await chooseFromMenu(page, 'Pause the match');
  const { table } = await friend.until(({ table }) => table.pausedBy !== null);
  expect(table.pausedBy).toBe(0);
  await press(button(page, 'Resume'));
  await friend.until(({ table }) => table.pausedBy === null);
}

/** Makes the served page another build: every script has a new name, and the old names are gone. */
function upgrade(): string {
  const { pageDir } = site.server;
  const build = `next-${readFileSync(join(pageDir, 'build.txt'), 'utf8').trim()}`;
  for (const file of readdirSync(pageDir, { recursive: true, encoding: 'utf8' }).map((name) => join(pageDir, name))) {
    if (/\.(gz|br)$/.test(file)) rmSync(file);
    if (!/\.(js|html)$/.test(file)) continue;
    const text = readFileSync(file, 'utf8').replace(/((?:\.|assets)\/[\w-]+)\.js\b/g, '$1_.js');
    writeFileSync(file, text.replace(/(name="build" content=")[^"]+/, `$1${build}`));
    renameSync(file, file.replace(/\.js$/, '_.js'));
  }
  writeFileSync(join(pageDir, 'build.txt'), build);
  return build;
}

test('a reload returns to the seat; a second tab takes it over, and closing the first changes nothing', async () => {
  const { page, friend } = await inMatch();
  await page.reload();
  await expectInFirstSeat(page, friend);

  const second = await page.context().newPage();
  await second.goto(page.url());
  await expectText(page, REPLACED);
  await expectAccessible(page);
  await press(button(page, 'Play here instead'));
  await expectText(second, REPLACED);
  await press(button(second, 'Play here instead'));
  await expectText(page, REPLACED);
  await page.close();
  await expectInFirstSeat(second, friend);
});

test('one browser sits at two tables at once', async () => {
  const first = await site.open('phone');
  await hostTable(first, 'Ada');
  const second = await first.context().newPage();
  await second.goto(`${site.server.url}#/t/${await hostTable(await site.open('phone'), 'Cy')}`);
  await takeSeat(second, 'Bo');
  for (const page of [first, second]) {
    await page.reload();
    await atLobby(page);
  }
  expect([await seatNames(first), await seatNames(second)]).toEqual([['Ada'], ['Cy', 'Bo']]);
});

test("a seat moves to another device by its link, whose token is in no request's address and in no history", async () => {
  const { page, friend } = await inMatch();
  await chooseFromMenu(page, 'Move to another device');
  expect(await page.getByRole('img', { name: /QR code/ }).count()).toBe(0);
  await press(button(page, 'Show my link'));
  await expectAccessible(page);
  const link = await page.getByLabel('Link', { exact: true }).inputValue();
  const token = link.split('/').at(-1)!;

  const other = await site.open('phone', { at: null });
  const sent: string[] = [];
  other.on('request', (request) => sent.push(request.url().replace(/#.*/, ''), JSON.stringify(request.headers())));
  other.on('websocket', (socket) => sent.push(socket.url()));
  await other.goto(link);
  await expectInFirstSeat(other, friend);
  await expectText(page, REPLACED);
  const devtools = await other.context().newCDPSession(other);
  const { entries } = await devtools.send('Page.getNavigationHistory');
  const kept = [...entries.map(({ url }) => url), await other.evaluate(() => JSON.stringify(history.state))];
  expect([...sent, ...kept].filter((text) => text.includes(token))).toEqual([]);
  await other.reload();
  await atBoard(other);
});

test('a dead seat link does not cost a browser the seat that it holds', async () => {
  site.tolerate(/status of 4\d\d/);
  const page = await site.open('phone');
  const code = await hostTable(page, 'Ada');
  await page.goto(`${site.server.url}#/t/${code}/seat/${'A'.repeat(43)}`);
  await press(button(page, 'Take the other place'));
  await press(button(page, 'Join again'));
  await atLobby(page);
  expect(await seatNames(page)).toEqual(['Ada']);
});

test('a killed server shows as a lost connection, and after a restart the match goes on with no tap', async () => {
  site.tolerate(CUT_OFF);
  const { page, friend } = await inMatch();
  await site.server.kill();
  await expectText(page, 'Connection lost');
  await expectAccessible(page);
  await site.server.start();
  await page.getByText('Connection lost').waitFor({ state: 'hidden' });
  await expectInFirstSeat(page, friend);
});

test('a page left open across an upgrade reloads into its seat', async () => {
  site.tolerate(CUT_OFF);
  const { page, friend } = await inMatch();
  await site.server.kill();
  const build = upgrade();
  await site.server.start();
  await page.locator(`meta[name=build][content=${build}]`).waitFor({ state: 'attached' });
  await expectInFirstSeat(page, friend);
});

test('a page whose lazy part went with an upgrade reloads, and carries on where it was going', async () => {
  site.tolerate(/status of 404|MIME type/);
  const page = await site.open('phone', { before: () => void (window.requestIdleCallback = () => 0) });
  await button(page, 'Host a table').waitFor();
  const build = upgrade();
  // The tap asks for the table and its code at once. The answer is held back until the page knows of the upgrade.
  const noticed = page.waitForResponse('**/build.txt');
  await page.route('**/api/tables', async (route) => {
    await (await noticed).finished();
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
    await route.continue();
  });
  await hostTable(page, 'Ada');
  expect(await page.locator('meta[name=build]').getAttribute('content')).toBe(build);
});

test('a device without WebGL whose renderer did not arrive reloads, and has its board', async () => {
  site.tolerate(/status of 404/);
  const page = await site.open('phone');
  let asked = 0;
  await page.route('**/canvas-renderer*.js', (route) => (asked++ ? route.continue() : route.fulfill({ status: 404 })));
  await press(button(page, 'Play against bots'));
  await atCanvas(page);
  expect(asked).toBe(2);
});

test('a lazy part that stays missing causes one reload, and then a message', async () => {
  site.tolerate(/status of 404/);
  const page = await site.open('phone', { at: null });
  let loads = 0;
  page.on('request', (request) => request.isNavigationRequest() && loads++);
  await page.route('**/TutorialScreen*.js', (route) => route.fulfill({ status: 404 }));
  await page.goto(site.server.url);
  await press(page.getByRole('link', { name: 'Learn to play' }));
  await expectText(page, 'A part of the page did not load');
  expect(loads).toBe(2);
});
