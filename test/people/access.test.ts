import { expect, test } from '@jest/globals';
import { site } from '../../apps/server/src/test/site.ts';
import { Agent } from './agent.ts';
import { Authenticator } from './authenticator.ts';

const PAGE = 'https://example.org/';

/** Ann, with one of everything, and each route that needs a player with what it answers another player and her. */
async function annAndRoutes() {
  const here = await site({ environment: { PUBLIC_URL: PAGE } });
  const ann = Agent.page(here.url, PAGE);
  const ticket = await ann.open('Ann');
  const phone = await (await ann.anotherDevice()).deviceId();
  const passkey = (await new Authenticator(PAGE).addTo(ann)).body.id;
  await ann.link('recovery');
  const made = new Authenticator(PAGE).create(await ann.ok('POST', 'me/passkeys/options', {}));
  const routes: [method: string, path: string, body: object | undefined, other: string][] = [
    ['GET', 'me', undefined, 'ok'],
    ['PATCH', 'me', { name: 'Renamed' }, 'ok'],
    ['GET', 'me/tables', undefined, 'ok'],
    ['GET', 'me/export', undefined, 'ok'],
    ['GET', 'me/blocks', undefined, 'ok'],
    ['POST', `tables/${ticket.code}/tickets`, {}, 'no-place'],
    ['POST', 'me/places', { tickets: [ticket] }, 'ok'],
    ['POST', 'me/links', {}, 'ok'],
    ['POST', 'me/recovery', {}, 'ok'],
    ['DELETE', 'me/recovery', undefined, 'ok'],
    ['POST', 'me/passkeys/options', {}, 'ok'],
    ['POST', 'me/passkeys', { response: made }, 'bad-passkey'],
    ['DELETE', `me/passkeys/${passkey}`, undefined, 'no-such-passkey'],
    ['DELETE', `me/devices/${phone}`, undefined, 'no-such-device'],
    ['DELETE', 'me', undefined, 'ok'],
  ];
  return { here, ann, ticket, routes };
}

test('each route refuses a stranger, gives another player nothing of the owner’s, and serves the owner', async () => {
  const { here, ann, ticket, routes } = await annAndRoutes();
  const before = await ann.ok('GET', 'me/export');
  const bob = await Agent.program(here.url, 'Bob');
  bob.headers.origin = 'https://example.org';
  const strangers = [{}, { authorization: `Bearer ${ticket.token}` }, { authorization: `Bearer ${before.player.id}` }];
  for (const [method, path, body, forOther] of routes) {
    for (const headers of strangers)
      expect([path, await new Agent(here.url, headers).call(method, path, body)]).toMatchObject([
        path,
        { status: 401, code: 'no-player' },
      ]);
    const reply = await bob.call(method, path, body);
    expect([path, reply.code]).toEqual([path, forOther]);
    expect(JSON.stringify(reply.body)).not.toMatch(new RegExp(`"Ann"|${before.player.id}`));
  }
  expect(await ann.ok('GET', 'me/export')).toEqual(before);
  for (const [method, path, body] of routes) {
    const { code, headers } = await ann.call(method, path, body);
    expect([path, code, headers.get('cache-control')]).toEqual([path, 'ok', 'no-store']);
  }

  const logged = here.stage.logged.join();
  expect(logged).toContain('player deleted');
  expect(ann.secrets.length).toBeGreaterThan(5);
  for (const secret of [...ann.secrets, ...bob.secrets, 'Ann']) expect(logged).not.toContain(secret);
});

test('a request from another site does nothing, though the browser adds the cookie', async () => {
  const { here, ann, ticket, routes } = await annAndRoutes();
  const before = await ann.ok('GET', 'me/export');
  const secret = await (await Agent.program(here.url, 'Mallory')).link();
  const from = (headers: Record<string, string>): Agent =>
    Object.assign(new Agent(here.url, headers), { cookies: new Map(ann.cookies) });
  const open: [string, string, object][] = [
    ['POST', 'players', { name: 'Mallory' }],
    ['POST', 'devices', { secret, own: 'merge' }],
    ['POST', `tables/${ticket.code}/places`, { name: 'Ann' }],
  ];
  for (const origin of ['https://example.net', 'https://example.org:8443', 'http://example.org', 'null']) {
    for (const [method, path, body] of [...routes, ...open]) {
      const { code, headers } = await from({ origin }).call(method, path, body);
      expect([path, code, headers.get('set-cookie')]).toEqual([path, 'wrong-origin', null]);
    }
  }
  // A link that is followed names no origin.
  const followed = (site: string): Promise<string> => from({ 'sec-fetch-site': site }).codeOf('GET', 'me/export');
  expect(await Promise.all(['cross-site', 'same-site', 'same-origin', 'none'].map(followed))).toEqual([
    'no-player',
    'no-player',
    'ok',
    'ok',
  ]);
  expect(await ann.ok('GET', 'me/export')).toEqual(before);
});
