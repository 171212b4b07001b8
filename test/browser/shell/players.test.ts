import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import type { Page } from 'playwright-core';
import {
  atBoard,
  atLobby,
  button,
  codeOf,
  expectAccessible,
  expectFitting,
  expectText,
  expectUncovered,
  Friend,
  hostTable,
  link,
  openSettings,
  press,
  SCREENS,
  seatNames,
  showLink,
  signInAs,
  useSite,
  visit,
} from '../support/index.ts';
import { underSubPath } from '../support/sub-path.ts';

const site = useSite({ LINK_MINUTES: '7' });
const narrow = { viewport: SCREENS[0] };

async function expectUsable(page: Page): Promise<void> {
  await expectAccessible(page);
  await expectFitting(page);
  await expectUncovered(page);
}

async function confirm(page: Page, action: string): Promise<void> {
  await press(page.getByRole('dialog').getByRole('button', { name: action, exact: true }));
}

async function downloaded(page: Page, start: () => Promise<void>): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent('download'), start()]);
  return readFileSync(await download.path(), 'utf8');
}

test('under a sub-path, a second device comes by a link that works once, and only after a tap', async () => {
  site.tolerate(/status of 404.*api\/links/);
  const via = await underSubPath(site);
  const first = await site.open('phone', { via, ...narrow });
  const code = await hostTable(first, 'Ada');
  await openSettings(first);
  await expectUsable(first);
  const address = await showLink(first, 'Add a device');
  await first.getByRole('img', { name: /QR code/ }).waitFor();
  await expectUsable(first);
  const secret = address.replace(/.*#\/link\//, '');

  const second = await site.open('phone', { via, at: null, ...narrow });
  const sent: string[] = [];
  second.on('request', (request) => sent.push(request.url().replace(/#.*/, ''), JSON.stringify(request.headers())));
  await second.goto(`${via}#/link/${secret.slice(0, -3)}`);
  await expectText(second, 'This link is cut short');
  // A chat's preview runs the page, and taps nothing.
  const preview = await site.open('laptop', { via, at: `#/link/${secret}` });
  await button(preview, 'Sign in as Ada').waitFor();
  await second.goto(`${via}#/link/${secret}).`);
  await button(second, 'Sign in as Ada').waitFor();
  await expectUsable(second);
  await signInAs(second, 'Ada');
  await expectText(first, 'is signed in, and has all your tables.');
  await press(link(second, new RegExp(code)));
  await button(second, 'Add a bot').waitFor();
  expect(await seatNames(second)).toEqual(['Ada']);

  const { entries } = await (await second.context().newCDPSession(second)).send('Page.getNavigationHistory');
  const kept = [...entries.map(({ url }) => url), await second.evaluate(() => JSON.stringify(localStorage))];
  expect([...sent, ...kept].filter((text) => text.includes(secret))).toEqual([]);
  expect(await second.context().cookies()).toMatchObject([{ path: expect.stringMatching(/^\/cave/), httpOnly: true }]);

  site.tolerate(/status of 404.*api\/devices/);
  await press(button(preview, 'Sign in as Ada'));
  await expectText(preview, 'Used already?');
  await expectAccessible(preview);
});

test('a device that is signed out at its table is told so and stays out, and the seat stays with its player', async () => {
  site.tolerate(/status of 40\d.*sessions/);
  const laptop = await site.open('laptop');
  const code = await hostTable(laptop, 'Ada');
  const friend = await Friend.join(site, code, 'Bo');
  await openSettings(laptop);
  await showLink(laptop, 'Add a device');
  await expectText(laptop, 'It works once, for 7 minutes.');
  await laptop.evaluate(() => {
    const now = Date.now;
    Date.now = () => now() + 7 * 60_000;
  });
  const secret = (await showLink(laptop, 'Make a new link')).replace(/.*#/, '#');
  const phone = await site.open('phone', { at: secret, userAgent: 'Mozilla/5.0 (Android 14; Mobile) Firefox/140.0' });
  await signInAs(phone, 'Ada');
  await press(link(phone, new RegExp(code)));
  await atLobby(phone);

  // By keyboard.
  await button(laptop, 'Done').press('Enter');
  await button(laptop, 'Sign out: Firefox, Android').press('Enter');
  await laptop.getByRole('dialog').getByRole('button', { name: 'Sign out' }).press('Enter');
  await expectText(phone, 'This device was signed out');
  await expectUsable(phone);
  await laptop.locator('section:focus', { hasText: 'Devices', hasNotText: 'Firefox' }).waitFor();
  await phone.reload();
  await button(phone, 'Take a seat').waitFor();

  await visit(laptop, `#/t/${code}`);
  await button(laptop, 'Add a bot').waitFor();
  expect(friend.connection.snapshot!.table.seats.map(({ name }) => name)).toEqual(['Ada', 'Bo']);
});

test('a recovery link brings a player back, with what the new browser has played, until it is replaced', async () => {
  site.tolerate(/status of 404.*api\/links/);
  const lost = await site.open('phone', { plainHttp: true, ...narrow });
  const code = await hostTable(lost, 'Ada');
  await visit(lost, '#/me');
  await press(link(lost, 'Add a way back'));
  await expectText(lost, 'Browsers allow passkeys only over HTTPS');
  const address = await showLink(lost, 'Make a recovery link');
  await expectUsable(lost);
  const file = await downloaded(lost, () => press(button(lost, 'Save as a file')));
  expect(file).toContain(address);
  await lost.close();

  const page = await site.open('phone', { plainHttp: true, ...narrow });
  await press(button(page, 'Play against bots'));
  await atBoard(page);
  const solo = codeOf(page);
  await openSettings(page);
  await press(link(page, /^Played here before/));
  const paste = async (text: string): Promise<void> => {
    await page.getByLabel('Recovery or device link').fill(text);
    await press(button(page, 'Open'));
  };
  await paste('my password');
  await expectText(page, 'That is not a recovery link');
  await expectUsable(page);
  await paste(file);
  await press(page.getByRole('radio', { name: 'Bring them along' }));
  await expectUsable(page);
  await signInAs(page, 'Ada');
  for (const each of [code, solo]) await link(page, new RegExp(each)).waitFor();

  await openSettings(page);
  await press(button(page, 'Replace the link'));
  await confirm(page, 'Replace');
  expect(await page.getByLabel('Link', { exact: true }).inputValue()).not.toBe(address);
  await page.goto(address);
  await expectText(page, 'Only the latest recovery link works.');
  await expectUsable(page);
});

test("a passkey signs a player in again, and leads from a table's door back to their seat", async () => {
  site.tolerate(/status of 400.*api\/devices/);
  const page = await site.open('laptop', { via: site.server.url.replace('127.0.0.1', 'localhost') });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('WebAuthn.enable');
  const verifying = { hasResidentKey: true, hasUserVerification: true, isUserVerified: true };
  await devtools.send('WebAuthn.addVirtualAuthenticator', {
    options: { protocol: 'ctap2', transport: 'internal', ...verifying },
  });
  const signOut = async (warning: string): Promise<void> => {
    await press(button(page, /^Sign out: /));
    await expectText(page, warning);
    await confirm(page, 'Sign out');
    await expectText(page, 'This device is no longer signed in as Ada.');
  };
  const code = await hostTable(page, 'Ada');
  await openSettings(page);
  await press(button(page, 'Add a passkey'));
  await expectText(page, 'The passkey is added.');
  await press(button(page, 'Add a passkey'));
  await expectText(page, 'This device already has a passkey of yours.');
  await signOut('Your seats and your history stay yours.');
  await link(page, new RegExp(code)).waitFor({ state: 'detached' });
  await page.waitForFunction(() => localStorage['foolsgold/1/places'] === '[]');

  await visit(page, `#/t/${code}`);
  await press(link(page, 'I have played here before'));
  await press(button(page, 'Use my passkey'));
  await button(page, 'Add a bot').waitFor();
  expect(await seatNames(page)).toEqual(['Ada']);

  await openSettings(page);
  await press(button(page, /^Remove: /));
  await confirm(page, 'Remove');
  await button(page, /^Remove: /).waitFor({ state: 'detached' });
  await signOut('This is your only way in.');
  await press(link(page, 'I have played here before'));
  await press(button(page, 'Use my passkey'));
  await expectText(page, 'This server does not accept that passkey.');
});

test('a player changes their name, downloads their data, and deletes it, in German', async () => {
  const page = await site.open('phone');
  const code = await hostTable(page, 'Ada');
  const friend = await Friend.join(site, code, 'Bo');
  await openSettings(page);
  await page.setViewportSize(SCREENS[0]);
  await page.getByLabel('Language').selectOption('de');
  await press(button(page, 'Namen ändern'));
  const name = `<b>${'W'.repeat(17)}`;
  await page.getByLabel('Dein Name').fill(name);
  await page.keyboard.press('Enter');
  await page.getByRole('heading', { name, level: 1 }).waitFor();
  await expectUsable(page);

  const data = await downloaded(page, () => press(link(page, 'Herunterladen')));
  expect(JSON.parse(data)).toMatchObject({ format: 1 });
  expect([name, code].filter((text) => !data.includes(text))).toEqual([]);

  await press(button(page, 'Löschen'));
  expect(await button(page, 'Für immer löschen').isDisabled()).toBe(true);
  await press(page.getByRole('switch', { name: 'Ich weiß' }));
  await expectUsable(page);
  await press(button(page, 'Für immer löschen'));
  await expectText(page, 'Dein Profil ist gelöscht.');
  await friend.until(({ table }) => table.seats.length === 1);
  await link(page, 'Schon mal hier?').waitFor();
  await page.waitForFunction(() => !/Ada|WWW/.test(JSON.stringify(localStorage)));
  expect(await page.context().cookies()).toEqual([]);
});
