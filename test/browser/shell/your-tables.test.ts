import { expect, test } from '@jest/globals';
import type { Page } from 'playwright-core';
import { createTable } from '../../../packages/protocol/src/client/api.ts';
import type { PlayerTables } from '../../../packages/protocol/src/index.ts';
import {
  atLobby,
  button,
  chooseFromMenu,
  expectAccessible,
  expectFitting,
  expectText,
  expectUncovered,
  Friend,
  hostTable,
  link,
  press,
  SCREENS,
  seatNames,
  showAgain,
  takeSeat,
  useSite,
  visit,
} from '../support/index.ts';

const site = useSite();

async function ownCodes(page: Page): Promise<string[]> {
  const answer = await page.request.get(`${site.server.url}api/me/tables`);
  return answer.ok() ? ((await answer.json()) as PlayerTables).tables.map(({ code }) => code) : [];
}

async function reloadWithoutStorage(page: Page): Promise<void> {
  // From a page of the site that has no script, which could write again.
  const address = page.url();
  await page.goto(`${site.server.url}build.txt`);
  await page.evaluate(() => localStorage.clear());
  await page.goto(address);
}

test('a seat outlasts cleared storage, by its link and by the front page, also beside a big screen', async () => {
  const page = await site.open('phone');
  await link(page, 'I have played here before').waitFor();
  expect(await page.context().cookies()).toEqual([]);
  const code = await hostTable(page, 'Ada');
  await Friend.join(site, code, 'Bo');
  await press(page.getByRole('switch', { name: /Lock/ }));
  await page.getByRole('switch', { name: /Lock/, checked: true }).waitFor();

  await reloadWithoutStorage(page);
  await button(page, 'Add a bot').waitFor();
  expect(await seatNames(page)).toEqual(['Ada', 'Bo']);

  await visit(page, '#/');
  await reloadWithoutStorage(page);
  await link(page, 'Ada: your page').waitFor();
  const screen = await page.context().newPage();
  await screen.goto(`${site.server.url}#/t/${code}/screen`);
  await atLobby(screen);
  await press(link(page, `The Dark Cave ${code} In the lobby · with Bo`));
  await button(page, 'Add a bot').waitFor();
  expect([await seatNames(page), await seatNames(screen)]).toEqual([
    ['Ada', 'Bo'],
    ['Ada', 'Bo'],
  ]);
});

test('a ticket from before is adopted and a dead one forgotten, but a seat that came by its link stays lent', async () => {
  const [old, lent] = [
    await createTable(site.server.url, { name: 'Ada', game: 'caverns' }),
    await createTable(site.server.url, { name: 'Bo', game: 'caverns' }),
  ];
  const kept = [old, { code: 'BBBBBB', token: 'A'.repeat(32) }].map((ticket) => ({
    ...ticket,
    screen: false,
    game: 'caverns',
    company: [],
    listed: true,
    seenAt: Date.now(),
  }));
  const localStorage = [{ name: 'foolsgold/1/places', value: JSON.stringify(kept) }];
  const origins = [{ origin: new URL(site.server.url).origin, localStorage }];
  const page = await site.open('phone', { storageState: { cookies: [], origins } });
  await link(page, 'Ada: your page').waitFor();
  await link(page, /BBBBBB/).waitFor({ state: 'detached' });

  await visit(page, `#/t/${lent.code}/seat/${lent.token}`);
  await atLobby(page);
  await visit(page, '#/');
  await page.reload();
  await link(page, new RegExp(lent.code)).waitFor();
  expect(await ownCodes(page)).toEqual([old.code]);
});

test('with cookies off, a table is played and found again by its ticket alone', async () => {
  const page = await site.open('phone', {
    before: () => {
      const ask = fetch.bind(window);
      window.fetch = (url, options) => ask(url, { ...options, credentials: 'omit' });
    },
  });
  const code = await hostTable(page, 'Ada');
  await chooseFromMenu(page, 'Front page, keeping my place');
  await page.reload();
  await press(link(page, new RegExp(code)));
  await button(page, 'Add a bot').waitFor();
  expect([await seatNames(page), await page.context().cookies()]).toEqual([['Ada'], []]);
});

test('the front page leads with the tables that wait, and is fresh when it is seen again', async () => {
  const host = await Friend.host(site, 'Bo', 'dark-cave', 0);
  const { code } = host.connection.snapshot!.table;
  const page = await site.open('phone', { at: `#/t/${code}`, timezoneId: 'UTC' });
  await takeSeat(page, 'Ada');
  await chooseFromMenu(page, 'Front page, keeping my place');
  await link(page, /In the lobby · with Bo/).waitFor();
  await host.connection.send({ type: 'rename', name: 'Cy' });
  await showAgain(page);
  // Sooner than the page would ask by itself.
  await link(page, /with Cy/).waitFor({ timeout: 25_000 });

  // Five more, as the server would tell of them.
  await page.route('**/api/me/tables', async (route) => {
    const answer = (await (await route.fetch()).json()) as PlayerTables;
    const playing = { ...answer.tables[0]!, phase: 'playing', names: ['Ada', 'W'.repeat(20), 'Cy', 'Di'] };
    const more = [
      { ...playing, code: 'BBBBBB', yourTurn: true, dueAt: '2100-03-04T15:30:00.000Z' },
      { ...playing, code: 'CCCCCC', yourTurn: true },
      ...['DDDDDD', 'FFFFFF', 'GGGGGG'].map((other) => ({ ...playing, code: other })),
    ];
    await route.fulfill({ json: { ...answer, tables: [...more, ...answer.tables] } });
  });
  await page.reload();
  await expectText(page.getByRole('main').getByRole('link').first(), 'Your turn, until 4 Mar, 15:30');
  await press(button(page, 'Show 1 more'));
  await link(page, new RegExp(code)).waitFor();
  await expectAccessible(page);
  await page.setViewportSize(SCREENS[0]);
  await expectFitting(page);
  await expectUncovered(page);

  expect(await button(page, /BBBBBB/).count()).toBe(0);
  await press(button(page, 'Take table CCCCCC off this list'));
  await page.reload();
  await link(page, /BBBBBB/).waitFor();
  expect(await link(page, /CCCCCC/).count()).toBe(0);
  await press(link(page, 'Ada: your page'));
  await page.getByRole('region', { name: 'Your tables' }).getByRole('link', { name: 'CCCCCC' }).waitFor();
});
