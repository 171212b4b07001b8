import { expect, test } from '@jest/globals';
import { openSqlite } from '../../../apps/server/src/db/sqlite.ts';
import { startSeason } from '../../../apps/server/src/ratings/seasons.ts';
import { rebuildRatings } from '../../../apps/server/src/ratings/upkeep.ts';
import { Agent } from '../../people/agent.ts';
import { givePlayers, giveRatedPast } from '../../people/rated-past.ts';
import {
  addBots,
  button,
  chooseFromMenu,
  endMatch,
  expectFitting,
  expectText,
  expectUsable,
  Friend,
  hostTable,
  link,
  press,
  startGame,
  useSite,
  visit,
} from '../support/index.ts';

const site = useSite();

test('a rated table says what is in its way, gives no hint, and ends with the ratings, which lead to the standings', async () => {
  const page = await site.open('phone');
  await button(page, 'Host a table').waitFor();
  expect(await link(page, 'Standings').count()).toBe(0);
  const code = await hostTable(page, 'Ada');
  const bo = await Friend.open(site, await (await Agent.program(site.server.url, 'Bo')).join(code, 'Bo'));
  await addBots(page, 1);
  await bo.until(({ table }) => table.seats.length === 3);
  await press(page.getByRole('switch', { name: /^Rated/ }));
  await expectText(page, 'Rated table.');
  await expectText(page, 'A rated table cannot have bots.');
  await expectUsable(page);
  await press(button(page, /^Remove /).last());
  await startGame(page);

  await chooseFromMenu(page, 'Leave the table');
  await expectText(page, 'leaving counts as a loss');
  await page.keyboard.press('Escape');
  await bo.connection.send({ type: 'leave' });
  await page.getByRole('button', { name: /pace|speed/i }).waitFor();
  expect(await page.getByRole('button', { name: /hint/i }).count()).toBe(0);
  await expectFitting(page);
  await endMatch(page);
  await expectText(page.locator('.rating-changes'), 'forfeit');
  expect(await page.locator('.rating-changes li').textContent()).toMatch(/^Bo.*1459\? provisional.*down 41$/);
  await expectUsable(page);

  await visit(page, '#/');
  await press(link(page, 'Standings'));
  await page.getByRole('row', { name: /^1 Bo 1459 provisional 0 of 1$/ }).waitFor();
});

test("a club's boards and a player's curve, in German and by keyboard", async () => {
  const page = await site.open('phone', { locale: 'de-DE', at: null });
  const { id } = await (await page.request.post(`${site.server.url}api/players`, { data: { name: 'Ada' } })).json();
  const db = await openSqlite(site.server.dataDir);
  const names = ['Maximiliane von Hohe', '<b>Cy</b>', 'ليلى', ...Array.from({ length: 57 }, (_, n) => `Member ${n}`)];
  const players = await givePlayers(db, names);
  const season = (await startSeason(db, 'Frühling', Date.now())).id;
  const mine = { game: 'saboteur', roles: ['digger', 'saboteur'], hasRounds: true, season };
  await giveRatedPast(db, { ...mine, players: [id, ...players.slice(0, 5)], matches: 30, sizes: [4, 5] });
  await giveRatedPast(db, { game: 'dark-cave', roles: ['loyal', 'saboteur'], players, matches: 30, sizes: [8] });
  await rebuildRatings(db);
  await db.close();

  await page.goto(`${site.server.url}#/standings/saboteur`);
  await page.getByRole('table', { name: 'Saboteur, Frühling (läuft), Alle' }).waitFor();
  await page.getByLabel('Zeitraum').selectOption('Insgesamt');
  await page.getByLabel('Partien').selectOption('Als Saboteur');
  const board = page.getByRole('table', { name: 'Saboteur, Insgesamt, Als Saboteur' });
  await board.getByRole('rowheader', { name: 'Ada (du)' }).waitFor();
  await board.getByRole('rowheader', { name: '<b>Cy</b>' }).waitFor();
  await expectUsable(page);

  await page.getByRole('radio', { checked: true }).focus();
  await page.keyboard.press('ArrowLeft');
  await button(page, 'Weitere Plätze').press('Enter');
  await page.locator('tr:focus', { hasText: /^51/ }).waitFor();

  await visit(page, '#/me');
  const curve = page.getByRole('slider', { name: /^Deine Wertung in Saboteur/ });
  const latest = await link(page, 'Rückblick').getAttribute('href');
  await curve.press('Home');
  await page.locator(`.curve a:not([href='${latest}'])`).waitFor();
  const [, rating, sign, points] = /: (\d+), (plus|minus) (\d+)$/.exec((await curve.getAttribute('aria-valuetext'))!)!;
  expect(Number(rating)).toBe(1500 + Number(points) * (sign === 'plus' ? 1 : -1));
  await expectUsable(page);
});
