import { expect, test } from '@jest/globals';
import type { Page } from 'playwright-core';
import {
  addBots,
  atBoard,
  atEnding,
  atLobby,
  button,
  chooseFromMenu,
  endMatch,
  expectAccessible,
  expectFitting,
  expectText,
  Friend,
  hostTable,
  press,
  seatNames,
  startGame,
  useSite,
} from '../support/index.ts';

const site = useSite({ AWAY_SECONDS: '1' });

async function expectSound(page: Page): Promise<void> {
  await expectAccessible(page);
  await expectFitting(page);
}

async function adaAndBo(bots = 0): Promise<{ page: Page; friend: Friend }> {
  const page = await site.open('phone');
  const friend = await Friend.join(site, await hostTable(page, 'Ada'), 'Bo');
  await expectText(page, '2 of 8');
  await addBots(page, bots);
  return { page, friend };
}

test('a vote says why a clock runs, "Play on" answers it, and whoever asked is told of a no', async () => {
  const { page, friend } = await adaAndBo();
  await startGame(page);
  await friend.connection.send({ type: 'vote-stop', stop: true });
  await expectText(page, 'Turns are timed until all answer.');
  await page.getByRole('timer').waitFor();
  await expectSound(page);
  await press(button(page, 'Play on'));
  const { table, match } = await friend.until(({ table }) => table.playOnVotes!.length > 0);
  expect([table.stopVotes, match!.deadline]).toEqual([[], null]);

  await chooseFromMenu(page, 'Vote to end');
  await friend.until(({ table }) => table.stopVotes.length > 0);
  await friend.connection.send({ type: 'vote-stop', stop: false });
  await expectText(page, 'Bo wants to play on.');
  await expectSound(page);
});

test('a host who watches can sit again, a bot can go with the result on show, and the lobby has its replay', async () => {
  const { page, friend } = await adaAndBo(2);
  await press(button(page, 'Just watch'));
  await button(page, 'Take a seat').waitFor();
  await expectSound(page);
  await press(button(page, 'Take a seat'));
  await button(page, 'Just watch').waitFor();
  await startGame(page);
  await friend.connection.send({ type: 'vote-stop', stop: true });
  await expectText(page, '1 of 2 votes');
  await endMatch(page);

  await chooseFromMenu(page, 'Players and clock');
  const [, bot, kept] = await seatNames(page.getByRole('dialog'));
  await press(button(page, `Remove ${bot}`));
  await press(button(page, 'Just watch'));
  await page.getByRole('heading', { name: 'Watching' }).waitFor();
  expect(await seatNames(page.getByRole('dialog'))).toEqual(['Bo', kept]);
  await press(button(page, 'Close'));
  await atEnding(page);
  await expectSound(page);
  await press(button(page, 'Take a seat'));
  await button(page, 'Take a seat').waitFor({ state: 'hidden' });
  await press(button(page, 'Lobby'));
  await atLobby(page);
  expect(await seatNames(page)).toEqual(['Bo', kept, 'Ada']);
  await expectSound(page);

  const opening = page.context().waitForEvent('page');
  await press(page.getByRole('link', { name: 'Replay the last match' }));
  await atBoard(await opening);
});

test("the host's big screen opens at a locked table, is listed, and can be removed", async () => {
  const { page, friend } = await adaAndBo();
  await press(page.getByRole('switch', { name: /Lock the table/ }));
  await friend.until(({ table }) => table.locked);
  const screen = await page.context().newPage();
  await screen.goto(`${page.url()}/screen`);
  await atLobby(screen);
  await expectText(page.getByRole('list', { name: 'Big screens' }), 'opened by Ada');
  await page.getByRole('list', { name: 'Big screens' }).scrollIntoViewIfNeeded();
  await expectSound(page);
  await press(button(page, 'Remove Screen 1'));
  await expectText(screen, 'Your place at this table is gone');
});

test('whoever comes back is shown what a bot played for them', async () => {
  const { page, friend } = await adaAndBo();
  await startGame(page);
  await friend.playUntil(({ waiting }) => waiting.includes(0));
  const link = page.url();
  await page.goto('about:blank');
  await friend.until(({ match }) => match!.waiting.includes(1));
  await friend.connection.send({ type: 'pause', paused: true });
  await page.goto(link);
  await expectText(page, /A bot made \d+ moves for you\./);
  await expectSound(page);
  await press(button(page, 'Show'));
  expect(await page.locator('.stood-in').first().textContent()).toMatch(/^A bot played for you.*Ada/);
  await expectSound(page);
  await page.keyboard.press('Escape');
  await button(page, 'Show').waitFor({ state: 'hidden' });
});

test('a spectator who is left with a paused match of bots can end it, sit down and deal', async () => {
  const { page, friend } = await adaAndBo(2);
  await press(button(page, 'Just watch'));
  await button(page, 'Take a seat').waitFor();
  await startGame(page);
  await friend.connection.send({ type: 'pause', paused: true });
  await expectText(page, 'paused the match');
  await friend.connection.send({ type: 'leave' });
  await page.getByText('paused the match').waitFor({ state: 'hidden' });
  await endMatch(page);
  await press(button(page, 'Take a seat'));
  await button(page, 'Take a seat').waitFor({ state: 'hidden' });
  await press(button(page, 'Rematch'));
  await expectText(page, /You work for/);
});
