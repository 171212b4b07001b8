import { expect, test } from '@jest/globals';
import type { Locator, Page } from 'playwright-core';
import {
  addBots,
  atBoard,
  button,
  chooseFromMenu,
  expectAccessible,
  expectFitting,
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

async function byKey(control: Locator): Promise<void> {
  await control.focus();
  await control.page().keyboard.press('Enter');
}

function chatOf(page: Page): Locator {
  return page.getByRole('log', { name: 'Chat' });
}

test('by keyboard, a host pins a call, arranges the seats, and reports, blocks and removes a nuisance', async () => {
  site.tolerate(/status of 403.*\/places/);
  const host = await site.open('laptop');
  const guest = await site.open('phone', { at: `#/t/${await hostTable(host, 'Ada')}` });
  await takeSeat(guest, 'Bo');
  await addBots(host, 1);

  await byKey(button(host, 'Pin a link to a voice call'));
  await host.keyboard.type('http://call.example/room\n');
  await expectText(host, 'begins with https://');
  await host.getByLabel('Link to the call').fill('call.example/room');
  await host.keyboard.press('Enter');
  const link = guest.getByRole('link', { name: 'Join the voice call call.example' });
  expect([await link.getAttribute('href'), await link.getAttribute('rel')]).toEqual([
    'https://call.example/room',
    'noopener noreferrer',
  ]);

  await byKey(button(host, 'Arrange'));
  await byKey(button(host, 'Move Ada down'));
  await host.keyboard.press('Enter');
  await expectAccessible(host);
  await byKey(button(host, 'Save the order'));
  await guest.getByRole('listitem').last().getByText('Ada').waitFor();
  expect((await seatNames(guest))[0]).toBe('Bo');

  await press(button(guest, 'Chat'));
  await guest.getByLabel('Say something').fill('You <b>fool</b>');
  await press(button(guest, 'Send'));
  await expectText(chatOf(host), 'You <b>fool</b>');
  await byKey(button(host, 'Mute or report someone'));
  await byKey(button(host, 'Bo'));
  await byKey(host.getByRole('switch', { name: /^Block/ }));
  await expectText(host, 'Nobody has said a word.');
  await expectAccessible(host);
  await byKey(button(host, 'Report: You <b>fool</b>'));
  await byKey(button(host, 'Report'));
  await expectText(host, 'Reported.');

  await byKey(button(host, 'Remove Bo'));
  await byKey(button(host, 'Remove'));
  await press(button(guest, 'Join again'));
  await press(button(guest, 'Take a seat'));
  await expectText(guest, 'only the host can let you back in');
  await byKey(button(host, 'Let in: Bo'));
  await button(host, 'Let in: Bo').waitFor({ state: 'detached' });
  await takeSeat(guest, 'Bo');
  await expectText(host.getByRole('list', { name: 'Players' }), 'blocked');

  await host.goto(`${site.server.url}#/me/settings`);
  await byKey(button(host, 'Unblock: Bo'));
  await byKey(button(host, 'Unblock'));
  await expectText(host, 'You have nobody blocked.');
});

test('a spectator talks apart, asks for an abandoned seat, and is handed it', async () => {
  const host = await site.open('phone');
  const code = await hostTable(host, 'Ada');
  const [bo, cy] = [await Friend.join(site, code, 'Bo'), await Friend.join(site, code, 'Cy')];
  await startGame(host);
  const late = await site.open('laptop', { at: `#/t/${code}` });
  await late.getByLabel('Your name').fill('Wes');
  await late.keyboard.press('Enter');
  await atBoard(late);
  await expectText(late, 'Until the match ends, only spectators read this.');
  await late.getByLabel('Say something').fill('Psst');
  await late.keyboard.press('Enter');
  await expectText(chatOf(late), 'spectator Wes Psst');

  await bo.connection.send({ type: 'leave' });
  await press(button(late, 'Ask for the seat'));
  await expectText(host, 'asks for the seat of');
  await expectFitting(host);
  await press(button(host, 'Hand over'));
  await press(host.getByRole('dialog').getByRole('button', { name: 'Hand over' }));
  await expectText(late, 'You now play in place of');
  await expectText(host, 'now plays in place of');
  expect((await cy.until(({ table }) => table.handovers)).chat).toEqual([]);

  await chooseFromMenu(host, 'Players and clock');
  await expectText(host.getByRole('dialog'), 'in place of');
  await press(button(host, 'More about Wes'));
  await expectAccessible(host);
  await expectFitting(host);
});
