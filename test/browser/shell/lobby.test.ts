import { expect, test } from '@jest/globals';
import {
  addBots,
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

test('the host sets the table, and a guest sees each choice but can make none', async () => {
  const host = await site.open('laptop');
  const code = await hostTable(host, 'Ada');
  await expectText(host, 'Invite one more player, or add a bot.');
  const guest = await site.open('phone', { at: `#/t/${code}` });
  await takeSeat(guest, 'W'.repeat(20));
  await addBots(host, 6);
  expect(await button(host, 'Add a bot').isDisabled()).toBe(true);
  await press(host.getByRole('radio', { name: '2 min' }));
  await guest.getByRole('radio', { name: '2 min', checked: true, disabled: true }).waitFor();
  await expectText(guest, 'Waiting for Ada to start the game.');
  const [first, foot] = [guest.getByRole('listitem').first(), guest.locator('.scroller-actions')];
  const { y, height } = (await first.boundingBox())!;
  expect(y + height).toBeLessThan((await foot.boundingBox())!.y);
  expect(await button(guest, /Add a bot|Remove/).count()).toBe(0);
  for (const page of [host, guest]) {
    await expectAccessible(page);
    await expectFitting(page);
  }

  await press(button(host, /^Remove/).last());
  await expectText(guest, '7 of 8');
  await press(button(guest, 'Just watch'));
  await expectText(host, '6 of 8');
  await press(button(guest, 'Take a seat'));
  await press(button(guest, 'Change my name'));
  await guest.getByLabel('Your name').fill('Bo');
  await press(button(guest, 'Save'));
  await button(host, 'More about Bo').waitFor();
  expect((await seatNames(host)).at(-1)).toBe('Bo');
});

test('a person who is removed is told, and a locked table keeps them out', async () => {
  const host = await site.open('phone');
  const guest = await site.open('sideways', { at: `#/t/${await hostTable(host, 'Ada')}` });
  await takeSeat(guest, 'Bo');
  await expectFitting(guest);
  await press(host.getByRole('switch', { name: /Lock the table/ }));
  await press(button(host, 'More about Bo'));
  await press(button(host, 'Remove Bo'));
  await expectAccessible(host);
  await press(button(host, 'Remove'));
  await expectText(guest, 'Your place at this table is gone');
  await press(button(guest, 'Join again'));
  await expectText(guest, 'The host has locked this table.');
});

test('when the host leaves, the next player becomes host and the table is off the old host’s list', async () => {
  const host = await site.open('phone');
  const guest = await site.open('laptop', { at: `#/t/${await hostTable(host, 'Ada')}` });
  await takeSeat(guest, 'Bo');
  await chooseFromMenu(host, 'Leave the table');
  await press(button(host, 'Leave the table'));
  await button(host, 'Play against bots').waitFor();
  await button(guest, 'Add a bot').waitFor();
  expect(await host.getByText('Back to your table').count()).toBe(0);
});

test('the link is copied, also on plain HTTP, where there is no clipboard API', async () => {
  const page = await site.open('laptop', { plainHttp: true });
  const code = await hostTable(page, 'Ada');
  expect(await page.evaluate(() => 'clipboard' in navigator)).toBe(false);
  await press(button(page, 'Copy link'));
  await expectText(page, 'Link copied');
  await page.getByLabel('Say something').press('ControlOrMeta+v');
  expect(await page.getByLabel('Say something').inputValue()).toMatch(
    new RegExp(`^http://table.test:\\d+/\\?t=${code}$`),
  );
});

test('names and chat stay text, unread lines are counted, and a refused line is not lost', async () => {
  const [name, line] = ['<img src=x>{name}', '<script>alert(1)</script> <b>&amp;</b> مرحبا'];
  const page = await site.open('phone');
  const friend = await Friend.join(site, await hostTable(page, 'Ada'), name);
  await expectText(page, name);
  await startGame(page);
  for (const text of ['first', line]) await friend.connection.send({ type: 'chat', text });
  await press(button(page, 'Chat, 2 unread'));
  const chat = page.getByRole('log', { name: 'Chat' });
  expect(await chat.locator('li').last().locator('bdi').allTextContents()).toEqual([name, line]);

  const field = page.getByLabel('Say something');
  await field.fill('x'.repeat(301));
  await field.press('Enter');
  await expectText(page.getByRole('dialog'), 'A chat line has at most 300 characters.');
  expect(await field.inputValue()).toHaveLength(301);
  await expectAccessible(page);
  await field.fill('Trust me');
  await field.press('Enter');
  await friend.until(({ chat }) => chat.at(-1)?.text === 'Trust me');
  await press(button(page, 'Close'));
  await button(page, 'Chat').waitFor();

  await friend.connection.send({ type: 'pause', paused: true });
  await expectText(page, `${name} paused the match.`);
  expect(await page.locator('img[src=x], body script').count()).toBe(0);
});
