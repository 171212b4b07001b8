import { expect, test } from '@jest/globals';
import type { Page } from 'playwright-core';
import {
  atBoard,
  button,
  endMatch,
  expectAccessible,
  expectFitting,
  expectText,
  expectUsable,
  link,
  press,
  SCREENS,
  useSite,
  visit,
} from '../support/index.ts';
import { givePast } from '../support/past.ts';

const site = useSite({}, { webGl: false });
const MATCHES = 40;

/** Opens the page of a new player, who has had this many matches. */
async function openWithPast(page: Page, matches: number): Promise<void> {
  const made = await page.request.post(`${site.server.url}api/players`, { data: { name: 'Ada' } });
  if (matches > 0) await givePast(site.server.dataDir, (await made.json()).id, matches);
  await visit(page, '#/me');
}

test('an empty history leads to a game, and that match to its replay', async () => {
  const page = await site.open('phone');
  await openWithPast(page, 0);
  await expectText(page, 'No matches yet');
  await expectUsable(page);
  await press(link(page, 'Find a game'));
  await press(button(page, 'Play against bots'));
  await atBoard(page);
  await endMatch(page);

  await visit(page, '#/me');
  await expectText(page, 'Nothing to count yet');
  await expectUsable(page);
  await press(link(page, /^The Dark Cave Ended early (Loyal|Saboteur) · .* With 4 bots/));
  await page.waitForURL(/#\/r\/[0-9a-f]{32}/);
  await page.getByRole('slider').waitFor();
});

test('a full history is read by keyboard: games, rules, table sizes, earlier matches, and the way back from a replay', async () => {
  const page = await site.open('laptop');
  await openWithPast(page, MATCHES);
  const games = page.getByRole('radiogroup', { name: 'Game' });
  await games.getByRole('radio', { name: /^Saboteur 2/ }).press('Space');
  await expectText(page, 'A lie is believed if');
  await expectText(page.getByRole('region', { name: 'Whom you play with' }), '<b>Cy</b>');
  await expectUsable(page);

  const roles = page.locator('.history-roles');
  const ofAllSizes = await roles.textContent();
  await page.keyboard.press('Tab');
  expect(await page.locator(':focus option').allTextContents()).toEqual([
    expect.stringMatching(/^Standard rules \(\d+ matches\)$/),
    expect.stringMatching(/Rounds: 1/),
  ]);
  await page.keyboard.press('Tab');
  await page.keyboard.press('ArrowRight');
  await expectText(page, /^Rounds won by role, with \d+ players$/);
  expect(await roles.textContent()).not.toBe(ofAllSizes);

  const matches = page.getByRole('region', { name: 'Your matches' }).getByRole('link');
  await expectText(matches, 'Dungeon: The Brass Maze · Events and relics: off');
  await expectText(matches, 'A bot made 4 of your 30 moves.');
  for (const shown of [5, 30]) {
    await button(page, 'Earlier matches').press('Enter');
    await matches.nth(shown).and(page.locator(':focus')).waitFor();
  }
  expect([await matches.count(), await button(page, 'Earlier matches').count()]).toEqual([MATCHES, 0]);

  // These matches have no logs.
  await page.route('**/api/matches/*', () => {});
  await page.keyboard.press('Enter');
  await matches.first().waitFor({ state: 'detached' });
  await page.goBack();
  await matches.nth(30).and(page.locator(':focus')).waitFor();
});

test('each game fits the narrowest phone in German, as does that of a mod that has gone', async () => {
  const page = await site.open('phone', { locale: 'de', viewport: SCREENS[0] });
  await openWithPast(page, MATCHES);
  await expectText(page, 'Deine Bilanz');
  await expectAccessible(page);
  const games = await page.getByRole('radiogroup', { name: 'Spiel' }).getByRole('radio').all();
  expect(games).toHaveLength(6);
  for (const game of games) {
    await game.check();
    await expectFitting(page);
  }
  await expectText(page, 'Treasure hunter');
});
