// Whatever one address does, another finds the server as it was.
import { once } from 'node:events';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { enterTable } from '@foolsgold/protocol/api';
import { askSchema, CLOSED, PROTOCOL } from '@foolsgold/protocol/server';
import { describe, expect, jest, test } from '@jest/globals';
import { WebSocket } from 'ws';
import { DAY, HOUR, MINUTE } from '../settings/clock.ts';
import { LONG_LOG } from '../settings/limits/address-limits.ts';
import { readSettings } from '../settings/settings.ts';
import { HOME, lobby, Party, playing } from '../test/party.ts';
import { shows, site } from '../test/site.ts';
import { vault } from '../test/vault.ts';
import { socketUrl, tapAll } from '../test/wiretap.ts';
import { REPLAY_SLICE } from '../matches/replay.ts';
import { IDLE_MS } from './table.ts';

const OTHER = '192.0.2.2';
const TABLE = { name: 'Ann', game: 'vault' };
const codeOf = (call: Promise<unknown>) =>
  call.then(
    () => 'ok',
    (error) => error.code,
  );

async function hallWith(environment) {
  const party = new Party();
  await party.boot({ environment });
  return party;
}

/** Makes the log this long, with moves that end nothing. */
async function lengthen(party: Party, length: number): Promise<void> {
  while (party.log.length < length) expect(await party.move(0, ...Array(16).fill('tuck'))).toBe('ok');
}

describe('places for tables', () => {
  test('one address gets about half of the stored ones, even asking all at once, until its tables are gone', async () => {
    const { registry, stage } = await hallWith({ MAX_TABLES: 20 });
    const made = await Promise.allSettled(Array.from({ length: 20 }, () => registry.create(TABLE, HOME)));
    expect(made.filter(({ status }) => status === 'fulfilled')).toHaveLength(11);
    expect(await codeOf(registry.create(TABLE, HOME))).toBe('share-used');
    expect(await codeOf(registry.create(TABLE, OTHER))).toBe('ok');
    await stage.pass(2 * DAY + HOUR);
    for (let table = 0; table < 11; table++) expect(await codeOf(registry.create(TABLE, HOME))).toBe('ok');
  });

  test.each([
    [{ MAX_OPEN_TABLES: 10 }, 6],
    [{ OPEN_TABLES_PER_ADDRESS: 3 }, 3],
  ])('with %j one address keeps %i in memory, which stops nobody else', async (environment, share) => {
    const { registry, stage } = await hallWith(environment);
    const tickets = await Promise.all(Array.from({ length: 10 }, () => registry.create(TABLE, HOME)));
    const opened = await Promise.all(tickets.map((ticket) => codeOf(registry.redeem(ticket, HOME))));
    expect(opened).toEqual([...Array(share).fill('ok'), ...Array(10 - share).fill('share-used')]);
    expect(await codeOf(registry.redeem(tickets[0], HOME))).toBe('ok');
    expect(await codeOf(registry.redeem(await registry.create(TABLE, OTHER), OTHER))).toBe('ok');
    await stage.pass(IDLE_MS);
    expect(await codeOf(registry.redeem(tickets[9], HOME))).toBe('ok');
  });
});

describe('the disk', () => {
  test('dealing and stopping in a loop comes to an end, and the table can deal again soon', async () => {
    const party = await lobby({ people: 1, bots: 1 });
    let deals = 0;
    for (; deals < 100 && (await party.deal()) === 'ok'; deals++) {
      await party.ask(0, { type: 'vote-stop', stop: true });
      await party.stage.pass(0);
    }
    expect([deals, await party.deal()]).toEqual([40, 'too-many-deals']);
    party.depart(0);
    await party.stage.pass(IDLE_MS);
    await party.arrive(0);
    expect(await party.deal()).toBe('too-many-deals');
    await party.stage.pass(MINUTE);
    expect(await party.deal()).toBe('ok');
  });

  test('an address that has stored its fill adds no more, but plays its match out', async () => {
    const party = await playing({ options: { rounds: 1 }, environment: { STORED_MB_PER_DAY: 1 } });
    const say = () => party.ask(0, { type: 'chat', text: '🇩🇪'.repeat(300) });
    let lines = 0;
    while (lines < 1000 && (await say()) === 'ok') lines += 1;
    expect(lines * 2400).toBeGreaterThan(900_000);
    expect(lines * 2400).toBeLessThan(1_000_000);
    expect([await codeOf(party.registry.create(TABLE, HOME)), await codeOf(party.enter('Late'))]).toEqual(
      Array(2).fill('too-much-stored'),
    );
    expect([await party.move(0, 'pass'), await party.deal()]).toEqual(['ok', 'too-much-stored']);
    expect(await codeOf(party.registry.create(TABLE, OTHER))).toBe('ok');
    await party.stage.pass(HOUR);
    expect(await party.deal()).toBe('ok');
  });

  test('a deal is charged for the rows of its seats, and not only for its text', async () => {
    const party = await lobby({ people: 1, bots: 3 });
    await party.giveEntropy(0);
    const charge = jest.spyOn(party.services.limits.storage.of(HOME), 'charge');
    await party.ask(0, { type: 'start' });
    const { head } = (await party.services.store.readMatch(party.match.id))!;
    expect(charge.mock.calls[0][0] - head.length).toBeGreaterThan(4 * 300);
  });

  test('an address that has stored its fill can still stop a match that it has kept from ending', async () => {
    const party = await playing({ people: 1, bots: 1 });
    party.services.limits.storage.of(HOME).charge(50_000_000);
    await lengthen(party, LONG_LOG + 1);
    expect(await party.move(0, 'tuck')).toBe('too-much-stored');
    await party.ask(0, { type: 'vote-stop', stop: true });
    await party.stage.pass(0);
    expect(party.info.phase).toBe('over');
  });
});

describe('a long match', () => {
  test('is replayed once, a slice in each turn of the event loop', async () => {
    const party = await playing();
    await lengthen(party, 1600);
    let applied = 0;
    const counting = { ...vault, apply: (...args) => (applied++, vault.apply(...args)) };
    await party.boot({ services: { games: [counting] } });
    let [isLoaded, most] = [false, 0];
    void party.arrive(0).then(() => (isLoaded = true));
    for (let before = 0; !isLoaded; before = applied, await nextTurn()) most = Math.max(most, applied - before);
    expect([applied, most]).toEqual([1600, REPLAY_SLICE]);
  });

  test('counts as many requests to download, even asking all at once', async () => {
    const party = await playing({ people: 1, bots: 1, environment: { REQUESTS_PER_MINUTE: 100 } });
    await lengthen(party, 1600);
    await party.ask(0, { type: 'vote-stop', stop: true });
    await party.stage.pass(0);
    const download = (address: string) => codeOf(party.registry.finishedMatch(party.match.id, address));
    expect(await Promise.all([HOME, HOME, HOME, HOME, OTHER].map(download))).toEqual([
      'ok',
      'ok',
      'ok',
      'too-fast',
      'ok',
    ]);
  });
});

describe('sockets', () => {
  test('are limited for each address, also when their addresses were fetched beforehand', async () => {
    const home = await site({ environment: { SOCKETS_PER_ADDRESS: 2, TRUST_PROXY: 1 } });
    const tickets = await home.tickets({ people: 3 });
    const early = await socketUrl(home, tickets[2]);
    const taps = await tapAll(home, tickets.slice(0, 2));
    await once(new WebSocket(early), 'close');

    const body = { protocol: PROTOCOL, token: tickets[2].token, holder: 'x', takeOver: true };
    const ask = (headers = {}) => home.post(`api/tables/${tickets[2].code}/sessions`, body, headers);
    expect(await (await ask()).json()).toMatchObject({ code: 'too-many-connections', facts: { limit: 2 } });
    expect((await ask({ 'x-forwarded-for': OTHER })).status).toBe(201);
    taps[1].socket.close();
    await shows(home.open(tickets[2]));
    expect(await home.metrics()).not.toContain('foolsgold_faults_total{');
  });

  test('of one address share an allowance, however many they are, and are closed if they keep sending', async () => {
    const home = await site({ environment: { MESSAGES_PER_SECOND: 1, REQUESTS_PER_MINUTE: 600 } });
    const [host] = await home.tickets();
    const enter = () => enterTable(home.url, host.code, { name: 'Watcher', watch: true });
    const taps = await tapAll(home, await Promise.all(Array.from({ length: 40 }, enter)));
    const answers = [];
    // Each is within its own allowance, and each line goes to forty sockets.
    while (answers.length < 120 && answers.at(-1) !== 'too-fast')
      answers.push(await taps[answers.length % 40].ask({ type: 'chat', text: 'hi' }));
    expect([answers[0], answers.at(-1)]).toEqual(['ok', 'too-fast']);
    const closed = Promise.any(taps.map((tap) => tap.until(() => tap.closeCode === CLOSED.flood)));
    for (const tap of [...taps, ...taps]) tap.send('{}');
    await closed;
  });
});

describe('input that is cheap to send and dear to read is turned away unread', () => {
  test('a list of thousands of wrong items', () => {
    const request = { type: 'move', match: 'm', after: 0, moves: Array(8000).fill(0) };
    const { issues } = askSchema.safeParse({ id: 0, request }).error!;
    expect(issues.length).toBeLessThan(20);
  });

  test('a code in a tower of accents, and a list of thousands of hosts', async () => {
    const home = await site();
    const [{ code }] = await home.tickets();
    const status = async (padding: number, headers = {}) =>
      (await fetch(`${home.url}api/tables/${code}-${'\u0301'.repeat(padding)}`, { headers })).status;
    const hosts = (count: number) => ({ origin: 'http://a.example', 'x-forwarded-host': 'a.example,'.repeat(count) });
    expect([await status(2), await status(2000)]).toEqual([200, 404]);
    expect([await status(0, hosts(2)), await status(0, hosts(1000))]).toEqual([200, 403]);
  });
});

test('raising TABLES_PER_HOUR raises the limits that more tables need, unless they are set', () => {
  expect(readSettings({ TABLES_PER_HOUR: '2500', STORED_MB_PER_DAY: '7' })).toMatchObject({
    OPEN_TABLES_PER_ADDRESS: 5000,
    SOCKETS_PER_ADDRESS: 30_000,
    DEALS_PER_HOUR: 400,
    STORED_MB_PER_DAY: 7,
  });
  expect(readSettings({ TABLES_PER_HOUR: '1' }).SOCKETS_PER_ADDRESS).toBe(3000);
});
