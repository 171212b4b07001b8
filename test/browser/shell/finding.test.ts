import { expect, test } from '@jest/globals';
import type { Page } from 'playwright-core';
import { GAMES } from '../../../apps/web/src/games/index.ts';
import { createTable } from '../../../packages/protocol/src/client/api.ts';
import {
  atBoard,
  atLobby,
  button,
  codeOf,
  expectAccessible,
  expectFitting,
  expectText,
  Friend,
  press,
  seatNames,
  useSite,
} from '../support/index.ts';

const site = useSite({ SLOW_LISTINGS_PER_DAY: '100' });
const openTables = (page: Page) => page.getByRole('region', { name: /Open tables|Offene Tische/ });

async function untilWatchers(count: number): Promise<void> {
  while (!(await (await fetch(`${site.server.url}metrics`)).text()).includes(`foolsgold_list_watchers ${count}\n`));
}

function setHidden(page: Page, hidden: boolean): Promise<unknown> {
  return page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    return document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
  }, hidden);
}

test('the front page follows the list while it is in sight, and no button moves for it', async () => {
  const name = '<img src=x>{name}';
  const page = await site.open('laptop');
  const before = await button(page, 'Play with others').boundingBox();
  await untilWatchers(1);
  expect(await openTables(page).count()).toBe(0);
  const { connection } = await Friend.host(site, name, 'saboteur', 2);
  await connection.send({ type: 'choose', choices: { listed: true } });
  await expectText(openTables(page), name);
  await expectText(openTables(page), '7 seats free');
  expect((await button(page, 'Play with others').boundingBox())!.y).toBeCloseTo(before!.y, -0.5);
  await expectAccessible(page);

  await setHidden(page, true);
  await untilWatchers(0);
  await connection.send({ type: 'start' });
  await setHidden(page, false);
  await openTables(page)
    .getByRole('link', { name: /Saboteur.*In play.*Watch/ })
    .waitFor();
  await connection.send({ type: 'choose', choices: { listed: false } });
  await openTables(page).waitFor({ state: 'detached' });
});

test('two who play with others meet, by keyboard and in German, and are offered bots after a wait', async () => {
  const [ada, bo] = [await site.open('laptop', { at: null }), await site.open('phone', { locale: 'de' })];
  await ada.clock.install();
  await ada.goto(site.server.url);
  await button(ada, 'Play with others').press('Enter');
  await ada.getByLabel('Your name').fill('Ada');
  await ada.keyboard.press('Enter');
  await atLobby(ada);
  await ada.getByRole('switch', { name: /List the table/, checked: true }).waitFor();
  await expectText(openTables(bo), '7 Plätze frei');
  await expectFitting(bo);
  await press(button(bo, 'Mit anderen spielen'));
  await bo.getByLabel('Dein Name').fill('Bo');
  await press(button(bo, 'Platz suchen'));
  await expectText(ada, '2 of 8');
  expect(await seatNames(ada)).toEqual(['Ada', 'Bo']);
  await untilWatchers(0);

  const link = await bo.getByLabel('Link', { exact: true }).inputValue();
  expect(link).toBe(`${site.server.url}?t=${codeOf(ada)}&l=de`);
  expect(await (await fetch(link)).text()).toContain('"og:description" content="6 Plätze sind frei.');
  await bo.goto(link);
  await expectText(bo, '2 von 8');
  expect(bo.url()).toBe(ada.url());

  await ada.clock.fastForward(15_000);
  await button(ada, 'Start with 3 bots').waitFor();
  await expectAccessible(ada);
  await button(ada, 'Start with 3 bots').press('Enter');
  await Promise.all([atBoard(ada), atBoard(bo)]);
});

test('every game’s link previews with its title and a picture', async () => {
  for (const game of GAMES) {
    const { id } = game;
    const { code } = await createTable(site.server.url, { name: 'Ann', game: id });
    const html = await (await fetch(`${site.server.url}?t=${code}`)).text();
    expect(html).toContain(`"og:title" content="${game.title()}"`);
    const { url, headers } = await fetch(/"og:image" content="([^"]+)/.exec(html)![1]!);
    expect([url, headers.get('content-type')]).toEqual([`${site.server.url}previews/${id}.jpg`, 'image/jpeg']);
  }
});

test('a long list comes a part at a time, and a guest whose host never starts is offered a game of their own', async () => {
  const slow = { name: 'Sloth', game: 'saboteur', turnHours: 24, listed: true };
  for (let count = 0; count < 26; count++) await createTable(site.server.url, slow);
  const { connection } = await Friend.host(site, 'Idle', 'dark-cave', 0);
  await connection.send({ type: 'choose', choices: { listed: true } });
  const page = await site.open('phone', { at: null });
  await page.clock.install();
  await page.goto(site.server.url);
  const links = openTables(page).getByRole('link');
  for (const firstNew of [6, 24]) {
    await button(page, 'Show more tables').press('Enter');
    await links.nth(firstNew).and(page.locator(':focus')).waitFor();
  }
  expect(await links.filter({ hasText: 'Sloth · A day a turn' }).count()).toBe(26);

  await press(button(page, 'Play with others'));
  await page.keyboard.type('Bo\n');
  await expectText(page, 'Waiting for Idle');
  await page.clock.fastForward(45_000);
  await press(button(page, 'Leave and play against bots'));
  await atBoard(page);
  expect(connection.snapshot!.table.seats).toHaveLength(1);
});
