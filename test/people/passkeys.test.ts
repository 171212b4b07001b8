import { expect, test } from '@jest/globals';
import { MINUTE } from '../../apps/server/src/settings/clock.ts';
import { site } from '../../apps/server/src/test/site.ts';
import { Agent } from './agent.ts';
import { Authenticator } from './authenticator.ts';

const PAGE = 'https://example.org/cave/';

async function withPasskey(environment = {}) {
  const here = await site({
    environment: { PUBLIC_URL: PAGE, ALLOWED_ORIGINS: 'https://example.net', ...environment },
  });
  const browser = (page = PAGE): Agent => Agent.page(here.url, page);
  const [ann, key] = [browser(), new Authenticator(PAGE)];
  await ann.open('Ann');
  const added = await key.addTo(ann);
  return { here, browser, ann, key, added };
}

test('a passkey brings a player back after every device is lost, until it is removed', async () => {
  const { here, browser, ann, key, added } = await withPasskey();
  expect(added).toMatchObject({ status: 201, body: { label: 'Firefox, Android', usedAt: null } });
  await ann.ok('DELETE', `me/devices/${await ann.deviceId()}`);
  here.stage.skew += MINUTE;
  const phone = browser();
  expect(await key.signIn(phone)).toMatchObject({ status: 201, body: { name: 'Ann' } });
  expect(await phone.tables()).toHaveLength(1);
  expect((await phone.me()).passkeys).toEqual([{ ...added.body, usedAt: '2030-01-01T00:01:00.000Z' }]);
  await phone.ok('DELETE', `me/passkeys/${added.body.id}`);
  expect((await key.signIn(browser())).code).toBe('bad-passkey');
});

test('an answer counts once, in time, from the right key and the right site', async () => {
  const { here, browser, ann, key } = await withPasskey();
  const send = (passkey: object, page = browser()): Promise<string> => page.codeOf('POST', 'devices', { passkey });
  const ask = (): Promise<{ challenge: string }> => browser().ok('POST', 'passkeys/options', {});

  const challenge = await ask();
  expect([await send(key.get(challenge)), await send(key.get(challenge))]).toEqual(['ok', 'bad-passkey']);
  expect(await send(key.get({ challenge: 'never-given' }))).toBe('bad-passkey');
  expect(await send(key.get(await ann.ok('POST', 'me/passkeys/options', {})))).toBe('bad-passkey');
  const late = key.get(await ask());
  here.stage.skew += 5 * MINUTE;
  expect(await send(late)).toBe('bad-passkey');

  const forged = Object.assign(new Authenticator(PAGE), { id: key.id, counter: 99 });
  expect(await send(forged.get(await ask()))).toBe('bad-passkey');
  key.origin = 'https://example.net';
  expect(await send(key.get(await ask()))).toBe('bad-passkey');
  expect(await send(key.get(await ask()), browser('https://example.net/'))).toBe('bad-passkey');
  key.origin = 'https://example.org';
  expect(await send(key.get(await ask()))).toBe('ok');
  // A counter that has gone back is the sign of a copied key.
  key.counter = 0;
  expect(await send(key.get(await ask()))).toBe('bad-passkey');
  expect(await send({ id: 7 })).toBe('bad-message');
});

test('in a browser that has a player, the same answer is sent again with what is to become of them', async () => {
  const { browser, key } = await withPasskey();
  const other = browser();
  await other.open('Anna');
  const passkey = key.get(await other.ok('POST', 'passkeys/options', {}));
  expect(await other.codeOf('POST', 'devices', { passkey })).toBe('has-player');
  expect(await other.ok('POST', 'devices', { passkey, own: 'merge' })).toMatchObject({ name: 'Ann' });
  expect(await other.tables()).toHaveLength(2);
});

test('one is added only by the device that asked, once, with no certificates, and up to the limit', async () => {
  const { browser, ann, key } = await withPasskey({ MAX_PASSKEYS: 2 });
  const bob = browser();
  await bob.open('Bob');
  expect((await key.addTo(bob)).code).toBe('bad-passkey');

  const options = await ann.ok('POST', 'me/passkeys/options', {});
  expect(options).toMatchObject({
    rp: { id: 'example.org' },
    excludeCredentials: [{ id: key.id.toString('base64url') }],
    authenticatorSelection: { residentKey: 'required' },
  });
  const second = new Authenticator(PAGE);
  const add = (page: Agent, response: object): Promise<string> => page.codeOf('POST', 'me/passkeys', { response });
  expect(await add(bob, second.create(options))).toBe('bad-passkey');
  expect(await add(ann, second.create(options, 'maker'))).toBe('bad-passkey');
  expect(await add(ann, second.create(options, 'itself'))).toBe('ok');
  expect(await add(ann, new Authenticator(PAGE).create(options))).toBe('bad-passkey');
  expect(await ann.codeOf('POST', 'me/passkeys/options', {})).toBe('too-many-passkeys');
});

test('they need HTTPS and a name, or localhost', async () => {
  const pages = ['http://example.org', 'https://192.0.2.1', 'https://[2001:db8::1]', 'http://localhost:2567'];
  const { url } = await site({ environment: { ALLOWED_ORIGINS: pages.join() } });
  const asking = pages.map((page) => Agent.page(url, page).codeOf('POST', 'passkeys/options', {}));
  expect(await Promise.all(asking)).toEqual(['needs-https', 'needs-https', 'needs-https', 'ok']);
});
