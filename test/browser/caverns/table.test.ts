import { expect, test } from '@jest/globals';
import type { Page } from 'playwright-core';
import {
  addBots,
  button,
  doubleTap,
  expectAccessible,
  expectText,
  Friend,
  press,
  startGame,
} from '../support/index.ts';
import { expectStill, countFramesAndTextures } from '../tunnels/frames.ts';
import { expectClear } from './reach.ts';
import { card, command, hostCaverns, target } from './turns.ts';
import { useUnhurriedSite } from './unhurried-site.ts';

const FULL_HAND = ['ugly', 'stab-and-grab', 'hew', 'deathblow', 'trip', 'mixed-signals', 'counter-strike', 'jab'];
const site = useUnhurriedSite(
  {
    encounter: 'ogre',
    event: 'fog-of-war',
    hands: [
      ['jab', 'slash'],
      ['jab', 'jab'],
      ['hew', 'hew'],
    ],
  },
  {
    encounter: 'hivemind',
    event: 'scavenger',
    hands: Array.from({ length: 6 }, () => FULL_HAND),
    items: Array.from({ length: 6 }, () => ['potion', 'elixir', 'whetstone', 'satchel']),
    prestige: [-3, 12, 10, 0, 21, 7],
  },
);

async function moves(friend: Friend, text: string): Promise<void> {
  const { connection } = friend;
  await friend.until(({ match, you }) => match?.waiting.includes(you.seat!));
  expect(await connection.move([text])).toMatchObject({ ok: true });
}

const blowOf = (page: Page, seat: number): Promise<string | null> => target(page, `blow ${seat}`).textContent();

test('in the fog a bluff stays hidden from the big screen, and a lie is caught', async () => {
  const page = await site.open('phone');
  const code = await hostCaverns(page, 'Long');
  await expectText(page, 'House content');
  const [bo, cy] = [await Friend.join(site, code, 'Bo'), await Friend.join(site, code, 'Cy')];
  await startGame(page);
  const screen = await site.open('laptop', { at: `#/t/${code}/screen` });
  await screen.locator('.cv-board[data-big]').waitFor();

  await press(card(page, 'jab'));
  await press(command(page, 'bluff'));
  await target(page, 'as cleave').waitFor();
  await expectAccessible(page);
  await press(target(page, 'as cleave'));
  await press(command(page, 'confirm'));
  await moves(bo, 'set jab as smash');
  await moves(cy, 'set hew');
  await press(command(page, 'pass'));
  await moves(bo, 'pass');
  await moves(cy, 'pass');

  await page.locator('[data-prompt="after"]').waitFor();
  await press(command(page, 'challenge'));
  expect(await blowOf(page, 1)).toMatch(/Smash: 40 damage/);
  await press(target(page, 'blow 1'));
  await press(command(page, 'confirm'));
  await expectText(screen.locator('.cv-news'), /lying: it is Jab, not Smash/);

  expect(await blowOf(screen, 0)).toMatch(/Cleave: 50 damage/);
  expect(await target(screen, 'blow 0').getAttribute('data-tip')).not.toContain('Jab');
  expect(await target(page, 'blow 0').getAttribute('data-tip')).toContain('Jab');
  await expectText(page.locator('.cv-party'), '-3');
  expect(await screen.locator('.cv-hand, [data-command]').count()).toBe(0);
  await expectAccessible(screen);
}, 300_000);

test('a double tap on Set it does not pass, and neither does a key that was meant for the last question', async () => {
  const page = await site.open('phone');
  const code = await hostCaverns(page, 'Long');
  const [bo, cy] = [await Friend.join(site, code, 'Bo'), await Friend.join(site, code, 'Cy')];
  await startGame(page);
  await moves(bo, 'set jab');
  await moves(cy, 'set hew');
  await page.locator('.cv-blow').nth(1).waitFor();
  await page.locator('.cv-board:not([data-busy]) [data-asked]').waitFor();
  await page.keyboard.press('1');
  await button(page, 'Cancel').waitFor();
  await doubleTap(command(page, 'confirm'), async () => {
    await command(page, 'pass').waitFor();
    await page.keyboard.press('p');
  });
  // Only someone who has not passed can hold the window.
  await press(command(page, 'hold'));
  await bo.until(({ match }) => match?.shared.prompt.held);
  expect(bo.match.shared.prompt.moment).toBe('before');
});

test('six players, a traveller and eight creatures fit a phone either way up, and a theft is aimed by taps', async () => {
  const page = await site.open('phone', { before: countFramesAndTextures });
  await hostCaverns(page);
  await press(page.getByRole('switch', { name: /Quest/ }));
  await page.getByRole('switch', { name: /Quest/, checked: true }).waitFor();
  await addBots(page, 5);
  await startGame(page);
  await page.locator('.cv-blow').nth(4).waitFor();
  expect([await page.locator('.cv-foe').count(), await page.locator('.cv-member').count()]).toEqual([8, 7]);
  await expectClear(page);
  await expectStill(page);

  await press(button(page, /rules/i).first());
  await expectText(page.locator('.tt-help'), 'Curt Covert');
  await expectAccessible(page);
  await press(button(page, 'Close'));

  await page.setViewportSize({ width: 844, height: 390 });
  await press(card(page, 'stab-and-grab'));
  // A tap on a player's card picks that player.
  for (const name of ['creature 3', 'blow 4']) await press(target(page, name));
  await target(page, 'seat 4').and(page.locator('[aria-pressed="true"]')).waitFor({ state: 'attached' });
  await press(target(page, 'item whetstone'));
  await expectClear(page);
  await press(command(page, 'confirm'));
  await target(page, 'blow 0').waitFor();
}, 300_000);
