import { expect, test } from '@jest/globals';
import type { Page } from 'playwright-core';
import {
  atBoard,
  atEnding,
  atLobby,
  button,
  chooseFromMenu,
  type Device,
  expectAccessible,
  expectFitting,
  expectText,
  Friend,
  hostTable,
  press,
  startGame,
  useSite,
} from '../support/index.ts';

const site = useSite();

declare global {
  /** What the page asked of the device. */
  var asked: string[];
}

function noteWhatIsAsked(): void {
  globalThis.asked = [];
  navigator.vibrate = () => asked.push('vibrate') > 0;
  OscillatorNode.prototype.start = function (when) {
    asked.push('tone');
    AudioScheduledSourceNode.prototype.start.call(this, when);
  };
  if (!('wakeLock' in navigator)) return;
  const release = async (): Promise<void> => void asked.push('sleep');
  navigator.wakeLock.request = async () => (asked.push('wake'), { release }) as WakeLockSentinel;
}

/** Ada in a page and Bo beside her, with Ada to move. */
async function adaToMove(device: Device, plainHttp = false): Promise<{ page: Page; friend: Friend; code: string }> {
  const page = await site.open(device, { before: noteWhatIsAsked, plainHttp });
  const code = await hostTable(page, 'Ada');
  const friend = await Friend.join(site, code, 'Bo');
  await startGame(page);
  await friend.playUntil(({ waiting }) => waiting.includes(0));
  await page.waitForFunction(() => document.title.includes('Your turn'));
  return { page, friend, code };
}

test('a typed move is played, told in the log and the live region, and a bad one is explained', async () => {
  const { page, friend } = await adaToMove('laptop');
  await page.keyboard.press('/');
  await page.keyboard.type('dance\n');
  await expectText(page.getByRole('alert'), 'dance');
  const field = page.getByRole('combobox', { name: 'Move' });
  expect(await field.inputValue()).toBe('dance');
  await expectAccessible(page);

  await field.fill('discard');
  const offered = await page.locator('#legal-moves option').first().getAttribute('value');
  await field.fill(`${offered!.toUpperCase()} ; end`);
  await field.press('Enter');
  await friend.until(({ match }) => match!.waiting.includes(1));
  await expectText(page.getByRole('group', { name: 'Log' }), 'Ada (you) discarded');
  await page.locator('.announcer', { hasText: 'Ada discarded' }).waitFor({ state: 'attached' });
  await page.waitForFunction(() => !document.title.includes('Your turn'));
});

test.each([
  ['HTTPS', false, ['tone', 'vibrate', 'wake']],
  ['plain HTTP', true, ['tone', 'vibrate']],
])('my turn chimes and vibrates, and the screen stays on, as far as %s allows', async (_, plainHttp, expected) => {
  const { page } = await adaToMove('phone', plainHttp);
  await page.waitForFunction(() => asked.includes('vibrate'));
  expect(await page.evaluate(() => [...new Set(asked)].sort())).toEqual(expected);
});

test('the clock, the invitation, the rules, the log and the menu are at hand during play', async () => {
  const { page, code } = await adaToMove('phone');
  await chooseFromMenu(page, 'Players and clock');
  await press(page.getByRole('radio', { name: '5 min' }));
  await page.getByRole('radio', { name: '5 min', checked: true }).waitFor();
  await expectAccessible(page);
  await press(button(page, 'Close'));
  expect(await page.getByRole('timer').textContent()).toMatch(/^\d:\d\d$/);
  await expectFitting(page);

  for (const name of ['Invite', 'Rules', 'Log', 'Menu']) {
    await press(button(page, name));
    if (name === 'Invite') await expectText(page.getByRole('dialog'), code);
    await expectAccessible(page);
    await expectFitting(page);
    await page.keyboard.press('Escape');
    expect(await button(page, name).evaluate((opener) => opener === document.activeElement)).toBe(true);
  }
});

test('settings outlast a reload, and a muted page makes no sound', async () => {
  const page = await site.open('phone', { reducedMotion: 'no-preference', before: noteWhatIsAsked });
  const code = await hostTable(page, 'Ada');
  await press(button(page, 'Menu'));
  await press(page.getByRole('switch', { name: 'Sound' }));
  await press(page.getByRole('switch', { name: 'Less motion' }));
  await page.reload();
  await atLobby(page);
  await press(button(page, 'Menu'));
  await Friend.join(site, code, 'Bo');
  await expectText(page, '2 of 8');
  await press(page.getByRole('switch', { name: 'Sound', checked: false }));
  expect(await page.evaluate(() => [document.documentElement.dataset['motion'], asked])).toEqual(['reduced', ['wake']]);
  await Friend.join(site, code, 'Cy');
  await page.waitForFunction(() => asked.includes('tone'));
});

test('a device whose audio fails plays on in silence', async () => {
  const before = (): void => {
    OscillatorNode.prototype.start = () => {
      document.documentElement.dataset['audio'] = 'failed';
      throw new DOMException('No audio device', 'InvalidStateError');
    };
  };
  const page = await site.open('phone', { before });
  await Friend.join(site, await hostTable(page, 'Ada'), 'Bo');
  await page.locator('[data-audio=failed]').waitFor();
  expect(await button(page, 'Start the game').count()).toBe(1);
});

test('what happened while the page was hidden is marked in the log, with claims where they were made', async () => {
  const { page, friend } = await adaToMove('phone');
  const setHidden = (value: boolean): Promise<boolean> =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      return document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
    }, value);
  await chooseFromMenu(page, 'Type moves');
  await page.keyboard.type('discard');
  await page
    .getByLabel('Move', { exact: true })
    .fill(`${await page.locator('#legal-moves option').first().getAttribute('value')};end`);
  await page.keyboard.press('Enter');
  await page.waitForFunction(() => !document.title.includes('Your turn'));
  await setHidden(true);
  await friend.connection.send({ type: 'claim', claim: friend.possibleClaims[0]! });
  await friend.playUntil(({ waiting }) => waiting.includes(0));
  await page.waitForFunction(() => document.title.includes('Your turn'));
  await setHidden(false);
  await press(button(page, 'Log, with what you missed'));
  const lines = await page.getByRole('group', { name: 'Log' }).getByRole('listitem').allTextContents();
  const missed = lines.findIndex((line) => line.startsWith('While you were away'));
  expect(lines[missed]).toContain('Bo claims');
  expect(lines.slice(0, missed).join()).toContain('Ada (you) discarded');
  await page.keyboard.press('Escape');
  await button(page, 'Log').waitFor();
});

test('a vote to end is shown to the others, and ends the match when they agree', async () => {
  const { page, friend } = await adaToMove('phone');
  await friend.connection.send({ type: 'vote-stop', stop: true });
  await expectText(page, '1 of 2 votes');
  await expectAccessible(page);
  await press(button(page, 'Agree'));
  await atEnding(page);
  await page.waitForFunction(() => asked.includes('sleep'));
  expect(friend.match.result).not.toBeNull();
});

test('a big screen needs no name, holds no seat, and follows the table from the lobby to the ending', async () => {
  const host = await site.open('laptop');
  const code = await hostTable(host, 'Ada');
  const friend = await Friend.join(site, code, 'Bo');
  await press(button(host, 'Menu'));
  const opening = host.context().waitForEvent('page');
  await press(host.getByRole('link', { name: /Open a big screen/ }));
  const screen = await opening;
  await atLobby(screen);
  await expectText(screen, '2 of 8');
  await expectAccessible(screen);

  await press(button(host, 'Close'));
  await startGame(host);
  await atBoard(screen);
  await screen.getByRole('img', { name: /QR code/ }).waitFor();
  await friend.playUntil(({ waiting }) => waiting.includes(0));
  expect(await screen.getByRole('textbox').count()).toBe(0);
  expect(await host.getByText(/You work for/).count()).toBeGreaterThan(0);
  expect(await screen.getByText(/You work for|You drew/).count()).toBe(0);
  await expectAccessible(screen);

  await friend.connection.send({ type: 'vote-stop', stop: true });
  await press(button(host, 'Agree'));
  await atEnding(screen);
});
