import { expect, test } from '@jest/globals';
import {
  atBoard,
  button,
  chooseFromMenu,
  expectAccessible,
  expectText,
  hostTable,
  press,
  useSite,
} from '../support/index.ts';
import { openSettings, visit } from '../support/player.ts';
import type { Visit } from '../support/site.ts';

const settings = { PUSH_SERVICES: 'push.invalid' };
const site = useSite(settings);
const IPHONE = 'Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148 Safari/604.1';

function withoutPush(): void {
  Reflect.deleteProperty(window, 'PushManager');
}

function denied(): void {
  Object.defineProperty(Notification, 'permission', { value: 'denied' });
}

test.each<[string, Visit, RegExp]>([
  ["in an iPhone's tab", { userAgent: IPHONE, before: withoutPush }, /Add to Home Screen/],
  ['where they are blocked', { before: denied }, /blocked for this site\. Allow them/],
])('%s, the page says why there are no notifications and what to do', async (_, options, words) => {
  const page = await site.open('phone', options);
  await hostTable(page, 'Ada');
  await chooseFromMenu(page, 'Notifications');
  await expectText(page, words);
  await expectAccessible(page);
});

test('on plain HTTP it says so, and the title still counts the tables that wait', async () => {
  const page = await site.open('phone', { plainHttp: true });
  await press(button(page, 'Play against bots'));
  await atBoard(page);
  await page.waitForFunction(() => document.title.startsWith('▶ Your turn'));
  await openSettings(page);
  await expectText(page, /plain HTTP\. Ask whoever runs the server/);
  await page.waitForFunction(() => document.title.startsWith('(1) Your page'));
  await visit(page, '#/');
  await page.reload();
  await page.waitForFunction(() => document.title.startsWith('(1) '));
  expect(await page.title()).toBe("(1) Fool's Gold");
});

test('on a server that has switched them off, it says that', async () => {
  settings.PUSH_SERVICES = 'off';
  await site.server.kill();
  await site.server.start();
  const page = await site.open('phone');
  await hostTable(page, 'Ada');
  await openSettings(page);
  await expectText(page, 'Notifications are switched off on this server.');
});
