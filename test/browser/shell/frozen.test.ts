// A browser that last saw a release's page must find its seats, receipts and preferences in today's.
import { expect, test } from '@jest/globals';
import { afterwards } from '../../../apps/server/src/test/stage.ts';
import { frozenJson, RELEASES } from '../../release/releases.ts';
import { onDataOf } from '../../release/stored.ts';
import { DEVICES, launchChromium } from '../support/chromium.ts';
import { atEnding, atLobby, button, expectText, press, seatNames } from '../support/index.ts';

test.each(RELEASES)('what the page of %s left in a browser is all still read', async (release) => {
  const { at, lobby, finished, localStorage } = frozenJson(release, 'stored/browser.json');
  const { url } = await onDataOf(release);
  const browser = await launchChromium(['--disable-3d-apis']);
  afterwards(() => browser.close());
  const items = Object.entries(localStorage).map(([name, value]) => ({ name, value }));
  const storageState = { cookies: [], origins: [{ origin: new URL(url).origin, localStorage: items }] };
  // The device asks for German, and the stored choice is English.
  const page = await browser.newPage({ ...DEVICES.phone, locale: 'de-DE', storageState });
  page.setDefaultTimeout(60_000);
  await page.clock.setSystemTime(at);

  await page.goto(url);
  await page.getByRole('radio', { name: 'Caverns', checked: true }).waitFor({ state: 'attached' });
  await press(page.getByRole('link', { name: lobby }));
  await atLobby(page);
  expect(await seatNames(page)).toEqual(['Åda']);

  await page.goto(`${url}#/t/${finished}`);
  await atEnding(page);
  await expectText(page, 'Deal verified');
  await press(button(page, 'Final board'));
  await press(button(page, 'Menu'));
  for (const [name, checked] of Object.entries({ Sound: false, 'Vibrate on my turn': false, 'Less motion': true }))
    await page.getByRole('switch', { name, checked }).waitFor();

  // A new table is opened under the stored name, without asking, and its role stays hidden.
  await page.goto(url);
  await press(page.getByRole('radio', { name: 'The Dark Cave' }));
  await press(button(page, 'Play against bots'));
  await page.getByRole('button', { name: /role is hidden/ }).waitFor();
  await page.goto(url);
  await press(button(page, 'Host a table'));
  await atLobby(page);
  expect(await seatNames(page)).toEqual(['Åda']);
});
