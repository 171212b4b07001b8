import { expect, test } from '@jest/globals';
import { Agent } from '../agent.ts';
import { Club, ROUTE } from './club.ts';

test("a subscription is its device's alone, and a second replaces the first", async () => {
  const club = await Club.open();
  const [ann, bob] = await Promise.all(['Ann', 'Bob'].map((name) => Agent.program(club.url, name)));
  const first = await club.subscribe(ann);
  expect((await ann.ok('GET', ROUTE)).subscription).toEqual({
    endpoint: first.subscription.endpoint,
    language: 'en',
    kinds: ['turn', 'reminder', 'deal', 'ending'],
  });
  expect((await bob.ok('GET', ROUTE)).subscription).toBeNull();
  await bob.ok('DELETE', ROUTE);
  const stranger = new Agent(club.url);
  for (const method of ['GET', 'PUT', 'DELETE'])
    expect(await stranger.codeOf(method, ROUTE, method === 'PUT' ? first.subscription : undefined)).toBe('no-player');
  expect((await ann.call('DELETE', ROUTE, undefined, { origin: 'https://example.org' })).code).toBe('wrong-origin');

  const { subscription } = await club.subscribe(ann, { language: 'de', kinds: ['ending', 'turn'] });
  const kept = { endpoint: subscription.endpoint, language: 'de', kinds: ['turn', 'ending'] };
  expect((await ann.ok('GET', ROUTE)).subscription).toEqual(kept);

  // Knowing an endpoint takes nothing from its owner. Its browser, once it is another player's, does take it along.
  await bob.ok('PUT', ROUTE, { ...first.subscription, endpoint: subscription.endpoint });
  expect((await ann.ok('GET', ROUTE)).subscription).toEqual(kept);
  await bob.ok('PUT', ROUTE, { ...subscription, expirationTime: null });
  expect((await ann.ok('GET', ROUTE)).subscription).toBeNull();
  expect((await bob.ok('DELETE', ROUTE)).subscription).toBeNull();
});

test('a bad subscription is refused with its cause, and the old one stays', async () => {
  const club = await Club.open();
  const ann = await Agent.program(club.url, 'Ann');
  const { subscription } = await club.subscribe(ann);
  const { endpoint, keys } = subscription;
  const offTheCurve = Buffer.alloc(65, 4).toString('base64url');
  for (const [change, code, cause] of [
    [{ endpoint: endpoint.replace('https', 'http') }, 'unknown-push-service', 'push service'],
    [{ endpoint: endpoint.replace('//', '//me:secret@') }, 'unknown-push-service', 'push service'],
    [{ endpoint: 'https://push.invalid/x' }, 'unknown-push-service', 'push service'],
    [{ endpoint: endpoint + 'x'.repeat(2048) }, 'bad-message', 'endpoint'],
    [{ keys: { ...keys, p256dh: offTheCurve } }, 'bad-message', 'keys.p256dh'],
    [{ keys: { ...keys, auth: 'short' } }, 'bad-message', 'keys.auth'],
    [{ language: '<b>' }, 'bad-message', 'language'],
    [{ kinds: ['chat'] }, 'bad-message', 'kinds'],
  ] as const) {
    const { status, body } = await ann.call('PUT', ROUTE, { ...subscription, ...change });
    expect([status, body.code, body.message]).toEqual([400, code, expect.stringContaining(cause)]);
  }
  expect((await ann.ok('GET', ROUTE)).subscription.endpoint).toBe(endpoint);
});

test('the keys are made once, outlast a restart, and are in no log', async () => {
  const club = await Club.open();
  const ann = await Agent.program(club.url, 'Ann');
  const keys = (await Promise.all([ann.ok('GET', ROUTE), ann.ok('GET', ROUTE)])).map(({ key }) => key);
  await club.restart();
  const stored = await club.db.selectFrom('push_keys').selectAll().execute();
  expect(stored).toHaveLength(1);
  expect([...keys, (await ann.ok('GET', ROUTE)).key]).toEqual(Array(3).fill(stored[0].public_key));
  expect(club.stage.logged.join()).not.toContain(stored[0].private_key);
});

test('switched off, the server has no key, takes no subscription and stores no event', async () => {
  const club = await Club.open();
  const table = await club.seat({ turnHours: 24 });
  const inbox = await club.subscribe(table.agents[0]);
  await club.restart({ PUSH_SERVICES: 'off' });
  expect((await table.agents[0].ok('GET', ROUTE)).key).toBeNull();
  expect(await table.agents[0].codeOf('PUT', ROUTE, inbox.subscription)).toBe('push-off');
  await club.deal({ tabs: await Promise.all(table.tickets.map((ticket) => club.connect(ticket))) });
  expect([inbox.tries, await club.queued()]).toEqual([[], []]);
});

test('a subscription is in the download without its keys, and goes with its device and its player', async () => {
  const club = await Club.open();
  const ann = await Agent.program(club.url, 'Ann');
  const phone = await club.otherDevice(ann);
  const inboxes = [await club.subscribe(ann), await club.subscribe(phone)];
  const download = await ann.ok('GET', 'me/export');
  const endpoints = inboxes.map(({ subscription }) => subscription.endpoint);
  expect(download.subscriptions.map(({ endpoint }) => endpoint).sort()).toEqual(endpoints);
  expect(JSON.stringify(download)).not.toContain(inboxes[0].subscription.keys.auth);

  const stored = () => club.db.selectFrom('subscriptions').select('endpoint').execute();
  await ann.ok('DELETE', `me/devices/${(await phone.ok('GET', ROUTE)).device}`);
  expect(await stored()).toEqual([{ endpoint: endpoints[0] }]);
  await ann.ok('DELETE', 'me');
  expect(await stored()).toEqual([]);
});
