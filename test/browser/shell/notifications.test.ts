// The browser never meets a push service: `PushManager` is replaced by one that subscribes at a stand-in on loopback,
// and what the stand-in decrypts is handed to the service worker through the DevTools protocol.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import type { Locator, Page } from 'playwright-core';
import { type Inbox, makeCertificate, StandIn } from '../../people/push/stand-in.ts';
import {
  atBoard,
  button,
  chooseFromMenu,
  expectAccessible,
  expectText,
  Friend,
  hostTable,
  press,
  takeSeat,
  useSite,
} from '../support/index.ts';
import { openSettings, showAgain, visit } from '../support/player.ts';
import type { Visit } from '../support/site.ts';
import { underSubPath } from '../support/sub-path.ts';

const settings: Record<string, string> = { PUSH_SERVICES: 'off' };
const site = useSite(settings, { notifications: true });

interface WorkerScope extends EventTarget {
  readonly registration: ServiceWorkerRegistration;
  readonly clients: { openWindow(url: string): unknown };
  readonly WindowClient: { prototype: { focus(): unknown } };
  readonly NotificationEvent: new (type: string, init: object) => Event;
}

declare global {
  var subscribeAtStandIn: (key: string) => Promise<object>;
  var badge: number | undefined;
}

/** Runs in each page. */
function withoutPushService(): void {
  function held(): object | null {
    const { json, key } = JSON.parse(localStorage['stand-in'] ?? '{}');
    if (!json) return null;
    const bytes = Uint8Array.from(atob(key.replaceAll('-', '+').replaceAll('_', '/')), (char) => char.charCodeAt(0));
    const unsubscribe = async (): Promise<boolean> => delete localStorage['stand-in'];
    return {
      endpoint: json.endpoint,
      options: { applicationServerKey: bytes.buffer },
      toJSON: () => json,
      unsubscribe,
    };
  }
  navigator.setAppBadge = async (count) => void (globalThis.badge = count);
  Object.assign(PushManager.prototype, {
    getSubscription: async () => held(),
    async subscribe({ applicationServerKey: key }: { applicationServerKey: string }) {
      localStorage['stand-in'] = JSON.stringify({ key, json: await subscribeAtStandIn(key) });
      return held();
    },
  });
}

async function startStandIn(): Promise<StandIn> {
  const certificate = makeCertificate();
  const service = await StandIn.start(certificate);
  Object.assign(settings, { PUSH_SERVICES: service.host, NODE_EXTRA_CA_CERTS: certificate.file });
  await site.server.kill();
  await site.server.start();
  return service;
}

/** A browser that will allow notifications, and the subscriptions that it goes on to make. */
async function openAllowing(service: StandIn, options: Visit = {}): Promise<{ page: Page; inboxes: Inbox[] }> {
  const page = await site.open('phone', { permissions: ['notifications'], before: withoutPushService, ...options });
  const inboxes: Inbox[] = [];
  await page.context().exposeFunction('subscribeAtStandIn', (key: string) => {
    inboxes.push(service.subscribe(key));
    return inboxes.at(-1)!.subscription;
  });
  return { page, inboxes };
}

async function until<Value>(find: () => Value | Promise<Value>): Promise<NonNullable<Value>> {
  for (;;) {
    const found = await find();
    if (found) return found;
    await sleep(25);
  }
}

function shown(page: Page): Promise<string[]> {
  return page.evaluate(async () => {
    const all = await (await navigator.serviceWorker.ready).getNotifications();
    return all.map(({ title, body }) => `${title}: ${body}`);
  });
}

async function deliver(page: Page, data: string): Promise<void> {
  const tools = await page.context().newCDPSession(page);
  const registered = new Promise<string>((resolve) =>
    tools.on(
      'ServiceWorker.workerRegistrationUpdated',
      ({ registrations: [own] }) => own && resolve(own.registrationId),
    ),
  );
  await tools.send('ServiceWorker.enable');
  const { origin } = new URL(page.url());
  await tools.send('ServiceWorker.deliverPushMessage', { origin, registrationId: await registered, data });
}

/** A script cannot tap for real, so the browser would let the worker neither focus nor open a window. Returns what it tried. */
function tapNotification(page: Page): Promise<string[]> {
  const [worker] = page.context().serviceWorkers();
  return worker.evaluate(async () => {
    const scope = globalThis as unknown as WorkerScope;
    const tried: string[] = [];
    scope.WindowClient.prototype.focus = async () => tried.push('focus');
    scope.clients.openWindow = async (url: string) => tried.push(url);
    const [notification] = await scope.registration.getNotifications();
    await new Promise((waitUntil) =>
      scope.dispatchEvent(
        Object.assign(new scope.NotificationEvent('notificationclick', { notification }), { waitUntil }),
      ),
    );
    return tried;
  });
}

function toggle(page: Page, name: string | RegExp, checked?: boolean): Locator {
  return page.getByRole('switch', { name, checked });
}

async function setHidden(page: Page, hidden: boolean): Promise<void> {
  await page.evaluate((value) => Object.defineProperty(document, 'hidden', { value, configurable: true }), hidden);
  await showAgain(page);
}

/** Deals, and plays Ann's turn if she begins. */
async function dealToSecondSeat(ann: Friend): Promise<void> {
  expect(await ann.connection.send({ type: 'start' })).toEqual({ ok: true });
  await ann.playUntil(({ waiting }) => waiting.includes(1));
}

test('under a sub-path, a slow table offers notifications once, a push shows one, and a tap opens the seat', async () => {
  const service = await startStandIn();
  const ann = await Friend.host(site, 'Ann', 'dark-cave', 0);
  await ann.connection.send({ type: 'choose', choices: { turnHours: 24 } });
  const { code } = ann.connection.snapshot!.table;
  const via = await underSubPath(site);
  const { page, inboxes } = await openAllowing(service, { via, at: `#/t/${code}` });
  await takeSeat(page, 'Bo');
  await expectText(page, 'Be told when it is your turn?');
  await expectAccessible(page);
  await press(button(page, 'Notify me'));
  await expectText(page, 'This device will be notified.');
  expect(await page.getByText('Be told when it is your turn?').count()).toBe(0);
  expect(await page.evaluate(async () => (await navigator.serviceWorker.ready).scope)).toBe(via);

  await visit(page, '#/learn/dark-cave');
  await dealToSecondSeat(ann);
  const { text } = await until(() => inboxes[0].tries.find(({ message }) => message.kind === 'turn'));
  await deliver(page, text);
  await page.waitForFunction(() => document.title.startsWith('(1) ') && globalThis.badge === 1);
  await deliver(page, text);
  expect(await shown(page)).toEqual([
    expect.stringMatching(`^Your turn · The Dark Cave: Table ${code}, with Ann. A bot plays for you in 2[34] hours.$`),
  ]);

  expect(await tapNotification(page)).toEqual(['focus']);
  await atBoard(page);
  await page.waitForFunction(() => document.title.startsWith('▶ Your turn'));
  expect([page.url(), await shown(page)]).toEqual([`${via}#/t/${code}`, []]);

  // With no tab of ours, it opens one.
  site.tolerate(/favicon\.ico/);
  await page.goto(`${via}build.txt`);
  await deliver(page, text);
  await until(async () => (await shown(page)).length > 0);
  expect(await tapNotification(page)).toEqual([`${via}#/t/${code}`]);
});

test('a live table notifies a hidden page, and coming back clears that away', async () => {
  const service = await startStandIn();
  const ann = await Friend.host(site, 'Ann', 'dark-cave', 0);
  const { page, inboxes } = await openAllowing(service, { at: `#/t/${ann.connection.snapshot!.table.code}` });
  await takeSeat(page, 'Bo');
  await chooseFromMenu(page, 'Notifications');
  await press(toggle(page, /^Notify me on this device/));
  await press(toggle(page, 'a game begins', true));
  await toggle(page, 'a game begins', false).waitFor();
  await expectAccessible(page);
  await press(button(page, 'Close'));

  await setHidden(page, true);
  // This follows the page's word that it is hidden, on the same socket.
  await press(button(page, 'Chat'));
  await page.getByRole('textbox').last().fill('Back soon');
  await page.keyboard.press('Enter');
  await ann.until(({ chat }) => chat.length > 0);
  await dealToSecondSeat(ann);
  const { text, message } = await until(() => inboxes[0].tries[0]);
  expect(message.kind).toBe('turn');
  await deliver(page, text);
  await until(async () => (await shown(page)).length > 0);
  await setHidden(page, false);
  await until(async () => (await shown(page)).length === 0);
});

test("on the player's page it works by keyboard, follows the language, mends itself, and serves no stale page", async () => {
  const service = await startStandIn();
  const { page, inboxes } = await openAllowing(service);
  const ask = (method: string) =>
    page.evaluate(
      async (how) => (await (await fetch('api/me/notifications', { method: how })).json()).subscription,
      method,
    );
  await hostTable(page, 'Ada');
  await openSettings(page);
  await toggle(page, /^Notify me/).press('Space');
  await toggle(page, 'a game ends', true).press('Enter');
  await toggle(page, 'a game ends', false).waitFor();
  await expectAccessible(page);
  await page.getByLabel('Language').selectOption('de');
  await until(async () => (await ask('GET')).language === 'de');

  // As after a 410, and an upgrade.
  await ask('DELETE');
  const index = join(site.server.pageDir, 'index.html');
  const upgraded = readFileSync(index, 'utf8').replace('<html', '<html data-upgraded');
  await page.reload();
  const mended = await until(() => ask('GET'));
  expect(mended).toEqual({
    endpoint: inboxes[1].subscription.endpoint,
    language: 'de',
    kinds: ['turn', 'reminder', 'deal'],
  });
  writeFileSync(index, upgraded);
  for (const twin of ['.br', '.gz']) rmSync(index + twin);
  const response = await page.reload();
  const controlled = () => [
    navigator.serviceWorker.controller !== null,
    'upgraded' in document.documentElement.dataset,
  ];
  expect([response!.fromServiceWorker(), ...(await page.evaluate(controlled))]).toEqual([false, true, true]);

  await press(toggle(page, /^Dieses Gerät benachrichtigen/, true));
  await page.waitForFunction(() => !localStorage['stand-in']);
  await page.reload();
  await toggle(page, /^Dieses Gerät benachrichtigen/, false).waitFor();
  expect([await ask('GET'), inboxes.length]).toEqual([null, 2]);
});
