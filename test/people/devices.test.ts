import { describe, expect, test } from '@jest/globals';
import { DAY, HOUR, MINUTE } from '../../apps/server/src/settings/clock.ts';
import { becomes, play, shows, site } from '../../apps/server/src/test/site.ts';
import { Link } from '../../packages/protocol/src/client/link.ts';
import { CLOSED, PROTOCOL } from '../../packages/protocol/src/wire.ts';
import { Agent } from './agent.ts';
import { played, seated } from './seated.ts';

async function pageOf(url: string, name: string): Promise<Agent> {
  const page = Agent.page(url);
  await page.ok('POST', 'players', { name });
  return page;
}

function signIn(url: string, secret: string): Promise<string> {
  return Agent.page(url).codeOf('POST', 'devices', { secret });
}

describe('a link for another device', () => {
  test('can be looked at, signs one device in, and leads to the player’s seat', async () => {
    const here = await site({ environment: { PUBLIC_URL: 'https://example.org/cave' } });
    const ann = Agent.page(here.url);
    const { code } = await seated(here, { Ann: ann, Bob: Agent.page(here.url) });
    const player = { id: (await ann.me()).id, name: 'Ann' };
    const { secret, ...link } = await ann.ok('POST', 'me/links', {});
    expect(link).toEqual({ base: 'https://example.org/cave/', expiresAt: '2030-01-01T00:10:00.000Z', minutes: 10 });
    expect(await ann.ok('POST', 'links', { secret })).toMatchObject({ isYou: true, own: null });
    expect(await ann.call('POST', 'devices', { secret })).toMatchObject({ status: 200, body: player });

    const phone = Agent.page(here.url);
    expect(await phone.ok('POST', 'links', { secret })).toEqual({ kind: 'device', player, isYou: false, own: null });
    expect(await phone.ok('POST', 'devices', { secret })).toEqual(player);
    expect(await play(here.open(await phone.ticket(code)), 'pass')).toBe('ok');
    expect((await ann.me()).devices).toHaveLength(2);
  });

  test('fails alike when it is wrong, used, replaced, expired, or of a device that was signed out', async () => {
    const here = await site();
    const { url } = here;
    const ann = await pageOf(url, 'Ann');
    const used = await ann.link();
    expect((await Promise.all([signIn(url, used), signIn(url, used)])).sort()).toEqual(['bad-link', 'ok']);
    const phone = await ann.anotherDevice();
    const orphaned = await phone.link();
    await ann.ok('DELETE', `me/devices/${await phone.deviceId()}`);
    const [replaced, expired] = [await ann.link(), await ann.link()];
    const answers = async (secret: string) =>
      (await Promise.all(['links', 'devices'].map((path) => new Agent(url).call('POST', path, { secret })))).map(
        ({ status, code }) => `${status} ${code}`,
      );
    for (const secret of ['wrong', '', used, orphaned, replaced, ...ann.cookies.values()])
      expect(await answers(secret)).toEqual(['404 bad-link', '404 bad-link']);

    here.stage.skew += 10 * MINUTE - 1;
    expect(await ann.codeOf('POST', 'links', { secret: expired })).toBe('ok');
    here.stage.skew += 1;
    expect(await answers(expired)).toEqual(['404 bad-link', '404 bad-link']);
  });

  test('cannot be guessed at faster than the limit, nor made faster', async () => {
    const here = await site({ environment: { WRONG_KEYS_PER_HOUR: 3, SIGN_INS_PER_HOUR: 2 } });
    const ann = await pageOf(here.url, 'Ann');
    const secret = await ann.link('recovery');
    const codes = await Promise.all(['a', 'b', 'c', 'd', 'e'].map((guess) => signIn(here.url, guess)));
    expect(codes.sort()).toEqual([...Array(3).fill('bad-link'), ...Array(2).fill('too-many-sign-ins')]);
    expect(await signIn(here.url, secret)).toBe('too-many-sign-ins');
    await here.stage.pass(HOUR);
    expect(await signIn(here.url, secret)).toBe('ok');
    await ann.link();
    expect(await ann.codeOf('POST', 'me/links', {})).toBe('too-many-sign-ins');
  });
});

describe('a recovery link', () => {
  test('works again and again, after every device is gone, until it is replaced or removed', async () => {
    const here = await site();
    const { url } = here;
    const lost = await pageOf(url, 'Ann');
    const first = await lost.link('recovery');
    await lost.ok('DELETE', `me/devices/${await lost.deviceId()}`);
    expect(lost.cookies.size).toBe(0);
    here.stage.skew += 100 * DAY;
    const { token } = await new Agent(url).ok('POST', 'devices', { secret: first });
    const ann = new Agent(url, { authorization: `Bearer ${token}` });
    expect(await ann.me()).toMatchObject({ name: 'Ann', recovery: { createdAt: '2030-01-01T00:00:00.000Z' } });
    expect(await signIn(url, first)).toBe('ok');
    const second = await ann.link('recovery');
    expect([await signIn(url, first), await signIn(url, second)]).toEqual(['bad-link', 'ok']);
    await ann.ok('DELETE', 'me/recovery');
    expect(await signIn(url, second)).toBe('bad-link');
  });

  test('makes room where a link for another device is refused', async () => {
    const here = await site({ environment: { MAX_DEVICES: 2 } });
    const old = await pageOf(here.url, 'Ann');
    const recovery = await old.link('recovery');
    const waiting = await old.link();
    here.stage.skew += MINUTE;
    const recent = Agent.page(here.url);
    await recent.ok('POST', 'devices', { secret: recovery });
    expect(await signIn(here.url, waiting)).toBe('too-many-devices');
    expect(await recent.codeOf('POST', 'me/links', {})).toBe('too-many-devices');
    expect(await signIn(here.url, recovery)).toBe('ok');
    expect([await old.me(), (await recent.me()).devices.length]).toEqual([null, 2]);
  });
});

describe('somebody else’s link, in a browser that has a player', () => {
  async function twoPlayers() {
    const here = await site();
    const [ann, bob] = [Agent.page(here.url), await pageOf(here.url, 'Bob')];
    const table = await played(here, { Ann: ann, Cy: Agent.page(here.url) });
    return { here, ann, bob, table, secret: await bob.link() };
  }

  test('changes nothing unasked, and says what is at stake', async () => {
    const { ann, bob, secret } = await twoPlayers();
    const own = { name: 'Ann', tables: 1, matches: 1, otherDevices: 0 };
    expect((await ann.ok('POST', 'links', { secret })).own).toEqual({ ...own, canReturn: false });
    const { status, body } = await ann.call('POST', 'devices', { secret });
    expect([status, body.code, body.facts]).toEqual([409, 'has-player', { player: 'Bob', ...own, canReturn: 0 }]);
    expect([(await ann.me()).name, await bob.tables()]).toEqual(['Ann', []]);
    expect(await signIn(ann.url, secret)).toBe('ok');
  });

  test('with `leave` gives its maker none of the browser’s seats, which stay the old player’s', async () => {
    const { here, ann, bob, table, secret } = await twoPlayers();
    const laptop = await ann.anotherDevice();
    await ann.ok('POST', 'devices', { secret, own: 'leave' });
    await becomes(table.tabs[0], 'gone');
    expect([(await ann.me()).name, await bob.tables()]).toEqual(['Bob', []]);
    expect((await shows(here.open(await laptop.ticket(table.code)))).you.seat).toBe(0);
  });

  test('with `merge` brings tables and history along, and no other way in', async () => {
    const { here, ann, bob, table, secret } = await twoPlayers();
    const [laptop, recovery] = [await ann.anotherDevice(), await ann.link('recovery')];
    const screen = here.open(await laptop.join(table.code, '', { watch: true }));
    await shows(screen);
    const before = Object.assign(Agent.page(here.url), { cookies: new Map(ann.cookies) });
    await ann.ok('POST', 'devices', { secret, own: 'merge' });

    expect(await bob.tables()).toMatchObject([{ code: table.code, name: 'Ann' }]);
    expect((await bob.ok('GET', 'me/export')).matches).toMatchObject([{ id: table.match }]);
    await becomes(screen, 'gone');
    expect([await laptop.me(), await before.me(), await signIn(here.url, recovery)]).toEqual([null, null, 'bad-link']);
    // The browser's ticket goes on, as the new device's.
    expect(await table.tabs[0].send({ type: 'chat', text: 'Still here' })).toEqual({ ok: true });
    await bob.ok('DELETE', `me/devices/${await ann.deviceId()}`);
    await becomes(table.tabs[0], 'gone');
  });

  test('with `merge` keeps both places where both players are at one table', async () => {
    const here = await site();
    const [ann, bob] = [Agent.page(here.url), Agent.page(here.url)];
    const { tabs, tickets } = await seated(here, { Ann: ann, Bob: bob });
    await ann.ok('POST', 'devices', { secret: await bob.link(), own: 'merge' });
    expect(await ann.tables()).toMatchObject([{ name: 'Bob', seat: 1 }]);
    expect([await play(here.open(tickets[0]), 'pass'), await play(tabs[1], 'pass')]).toEqual(['ok', 'ok']);
  });
});

describe('signing a device out', () => {
  test('closes its open socket and ends its tickets, and the seat goes on from another', async () => {
    const here = await site();
    const lost = Agent.page(here.url);
    const { code, tabs, tickets } = await seated(here, { Ann: lost, Bob: Agent.page(here.url) });
    const [laptop, second] = [await lost.anotherDevice(), await lost.ticket(code)];
    await laptop.ok('DELETE', `me/devices/${await lost.deviceId()}`);

    expect(await tabs[0].move(['pass'])).toMatchObject({ ok: false, code: 'bad-ticket' });
    await shows(tabs[1], ({ table }) => !table.seats[0].present);
    for (const ticket of [tickets[0], second]) await becomes(here.open(ticket), 'gone');
    expect([await lost.me(), await lost.codeOf('POST', `tables/${code}/tickets`, {})]).toEqual([null, 'no-place']);
    expect(await play(here.open(await laptop.ticket(code)), 'pass')).toBe('ok');
  });

  test('also closes a socket that was open before its ticket was adopted', async () => {
    const here = await site();
    const { tabs, tickets } = await here.playing({ options: { rounds: 1 } });
    const page = Agent.page(here.url);
    await page.ok('POST', 'me/places', { tickets: [tickets[1]] });
    const laptop = await page.anotherDevice();
    await laptop.ok('DELETE', `me/devices/${await page.deviceId()}`);
    await becomes(tabs[1], 'gone');
    await play(tabs[0], 'pass');
    expect((await laptop.ok('GET', 'me/export')).matches).toMatchObject([{ seat: 1 }]);
  });

  test('spoils a socket that it had reserved, which cannot take the seat either', async () => {
    const here = await site();
    const lost = Agent.page(here.url);
    const { code, token } = await lost.open('Ann');
    const laptop = await lost.anotherDevice();
    const tab = here.open(await laptop.ticket(code));
    await shows(tab);
    const { socket } = await lost.ok('POST', `tables/${code}/sessions`, {
      protocol: PROTOCOL,
      token,
      holder: 'lost',
      takeOver: true,
    });
    await laptop.ok('DELETE', `me/devices/${await lost.deviceId()}`);

    const updates: unknown[] = [];
    const closed = await new Promise((resolve) => {
      new Link(new URL(`${here.url}api/${socket}`), {
        update: (update) => updates.push(update),
        reply() {},
        closed: resolve,
      });
    });
    expect([closed, tab.status]).toEqual([CLOSED.gone, 'online']);
    expect(updates).toEqual([]);
  });
});

test('a seat link on a friend’s phone lends the seat: it stays its owner’s, and ends with the owner’s device', async () => {
  const here = await site();
  const [ann, friend] = [Agent.page(here.url), await pageOf(here.url, 'Cy')];
  const { tickets } = await seated(here, { Ann: ann, Bob: Agent.page(here.url) }, { rounds: 1 });
  expect((await friend.ok('POST', 'me/places', { tickets: [tickets[0]] })).places[0].outcome).toBe('other');
  const lent = here.open(tickets[0]);
  await play(lent, 'pass');
  expect((await ann.ok('GET', 'me/export')).matches).toHaveLength(1);
  expect(await friend.ok('GET', 'me/export')).toMatchObject({ tables: [], matches: [] });
  await ann.ok('DELETE', `me/devices/${await ann.deviceId()}`);
  await becomes(lent, 'gone');
});
