import { expect, test } from '@jest/globals';
import type { Page } from 'playwright-core';
import type { Command } from '../../../packages/protocol/src/index.ts';
import {
  atBoard,
  atLobby,
  button,
  type Device,
  expectAccessible,
  expectText,
  Friend,
  hostTable,
  press,
  takeSeat,
  useSite,
} from '../support/index.ts';

const site = useSite();

/** A guest in the lobby of a host who has no browser. */
async function asGuest(device: Device): Promise<{ page: Page; order: (command: Command) => Promise<void> }> {
  const { connection: host } = await Friend.host(site, 'Ada', 'dark-cave', 2);
  const page = await site.open(device, { at: `#/t/${host.snapshot!.table.code}` });
  await takeSeat(page, 'Bo');
  return { page, order: async (command) => expect(await host.send(command)).toEqual({ ok: true }) };
}

const chatField = (page: Page) => page.getByLabel('Say something');

test.each(['laptop', 'phone'] as const)(
  'on a %s, a line keeps its focus and its caret through another game, the deal, the ending and the lobby',
  async (device) => {
    const { page, order } = await asGuest(device);
    await press(device === 'phone' ? button(page, 'Chat') : chatField(page));
    await press(chatField(page));
    const first = await chatField(page).elementHandle();
    await page.keyboard.type('1!');
    await page.keyboard.press('ArrowLeft');

    await order({ type: 'choose', choices: { game: 'saboteur' } });
    await page.locator('.bar-title', { hasText: 'Saboteur' }).waitFor();
    await page.keyboard.type('2');
    expect(await first!.evaluate((field) => field.isConnected)).toBe(true);
    await order({ type: 'start' });
    await atBoard(page);
    await page.keyboard.type('3');
    await order({ type: 'vote-stop', stop: true });
    await page.locator('.strip button', { hasText: 'Agree' }).dispatchEvent('click');
    await page.locator('.ending').waitFor();
    await page.keyboard.type('4');
    await order({ type: 'lobby' });
    await page.locator('.lobby').waitFor();
    await page.keyboard.type('5');
    expect(await chatField(page).inputValue()).toBe('12345!');
    // A phone would close its keyboard if the field were drawn anew.
    expect(await first!.evaluate((field) => field.isConnected)).toBe(device === 'phone');
  },
);

test("a line that is being typed moves into a sheet when a tablet's keyboard leaves no room for the panel", async () => {
  const { page } = await asGuest('laptop');
  await chatField(page).pressSequentially('half');
  await page.setViewportSize({ width: 1440, height: 400 });
  await page.getByRole('dialog', { name: 'Chat' }).waitFor();
  await page.keyboard.type(' a line');
  expect(await chatField(page).inputValue()).toBe('half a line');
});

test('a new name that is being typed outlasts the deal', async () => {
  const { page, order } = await asGuest('phone');
  await press(button(page, 'Change my name'));
  await page.getByLabel('Your name').fill('Bor');
  await order({ type: 'start' });
  await atBoard(page);
  await page.keyboard.type('is');
  expect(await page.getByLabel('Your name').inputValue()).toBe('Boris');
});

test('a half-written line belongs to its table, and is there after a reload', async () => {
  const page = await site.open('laptop');
  await hostTable(page, 'Ada');
  const first = page.url();
  await chatField(page).fill('for this table only');
  await page.goto(`${site.server.url}#/`);
  await press(button(page, 'Host a table'));
  await atLobby(page);
  expect(await chatField(page).inputValue()).toBe('');
  await page.goto(first);
  await page.reload();
  expect(await chatField(page).inputValue()).toBe('for this table only');
});

test('lines sent offline show as waiting, and arrive once and in order, also after a reload', async () => {
  site.tolerate(/ERR_(CONNECTION_\w+|EMPTY_RESPONSE|FAILED)|WebSocket/);
  const page = await site.open('laptop');
  const friend = await Friend.join(site, await hostTable(page, 'Ada'), 'Bo');
  await page.route('**/sessions', (route) => route.abort());
  await site.server.kill();
  await expectText(page, 'Connection lost');
  await chatField(page).pressSequentially('one\ntwo\n');
  const lines = page.getByRole('log', { name: 'Chat' }).getByRole('listitem');
  expect(await lines.allInnerTexts()).toEqual([
    expect.stringMatching(/^one\s+Waiting to be sent$/),
    expect.stringMatching(/^two\s+Waiting/),
  ]);
  await expectAccessible(page);

  await site.server.start();
  await page.reload();
  await page.unroute('**/sessions');
  await chatField(page).pressSequentially('three\n');
  const { chat } = await friend.until(({ chat }) => chat.at(-1)?.text === 'three');
  expect(chat.map(({ text }) => text)).toEqual(['one', 'two', 'three']);
  await page.getByText('Waiting to be sent').first().waitFor({ state: 'detached' });
});
