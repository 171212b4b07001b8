import { get } from 'node:http';
import { createTable, enterTable } from '@foolsgold/protocol/api';
import { describe, expect, test } from '@jest/globals';
import { HOUR } from '../settings/clock.ts';
import { networkUrls } from '../settings/network.ts';
import { play, shows, site } from '../test/site.ts';
import { isLocal } from './local.ts';

const TABLE = { name: 'Ann', game: 'vault' };

/** Not by `fetch`, which sends no `Host` but the true one. */
function statusOf(url: string, headers: Record<string, string> = {}): Promise<number | undefined> {
  return new Promise((resolve) => get(url, { headers }, (response) => resolve(response.resume().statusCode)));
}

describe('a password for hosting', () => {
  const PASSWORD = 'caf\u00e9 in the cave';
  const environment = { HOST_PASSWORD: PASSWORD, PASSWORDS_PER_HOUR: 2, TRUST_PROXY: 'loopback' };

  test('is needed to open a table, not to join one, and is in no log, metric or stored table', async () => {
    const home = await site({ environment });
    await expect(createTable(home.url, TABLE)).rejects.toMatchObject({ code: 'password-needed' });
    await expect(createTable(home.url, { ...TABLE, password: 'caf' })).rejects.toMatchObject({
      code: 'wrong-password',
    });
    const { code } = await createTable(home.url, { ...TABLE, password: `${PASSWORD.normalize('NFD')} ` });
    expect(await enterTable(home.url, code, { name: 'Bob' })).toMatchObject({ code });
    const { body } = (await (await home.stage.services()).store.readTable(code))!;
    expect([...home.stage.logged, await home.metrics(), body].join()).not.toContain('in the cave');
  });

  test('gives each address a few wrong tries, and then refuses the right one too until time has passed', async () => {
    const home = await site({ environment });
    const attempt = async (password?: string, from = '192.0.2.1') =>
      (await home.post('api/tables', { ...TABLE, password }, { 'x-forwarded-for': from })).status;
    for (let round = 0; round < 3; round++) expect([await attempt(), await attempt(PASSWORD)]).toEqual([401, 201]);
    expect([await attempt('one'), await attempt('two'), await attempt(PASSWORD)]).toEqual([401, 401, 429]);
    expect(await attempt(PASSWORD, '192.0.2.2')).toBe(201);
    await home.stage.pass(HOUR);
    expect(await attempt(PASSWORD)).toBe(201);
  });
});

describe('the metrics', () => {
  test('are shown to this machine, and to nobody behind a proxy or on another site', async () => {
    const { url } = await site();
    const visitors = [{}, { 'x-forwarded-for': '127.0.0.1' }, { forwarded: 'for=x' }, { host: 'localhost.example' }];
    expect(await Promise.all(visitors.map((headers) => statusOf(`${url}metrics`, headers)))).toEqual([
      200, 403, 403, 403,
    ]);
    const isLocalFrom = (remoteAddress) => isLocal({ socket: { remoteAddress }, headers: { host: 'localhost:2567' } });
    expect(['::1', '::ffff:127.0.0.1', '192.0.2.1', undefined].map(isLocalFrom)).toEqual([true, true, false, false]);
  });

  test('are shown to the bearer of METRICS_TOKEN alone once it is set, which opens nothing else', async () => {
    const token = 'twenty letters or more';
    const { url } = await site({ environment: { METRICS_TOKEN: token } });
    const bearer = { authorization: `Bearer ${token}`, 'x-forwarded-for': '192.0.2.1' };
    expect([
      await statusOf(`${url}metrics`, bearer),
      await statusOf(`${url}metrics`),
      await statusOf(`${url}metrics`, { authorization: 'Bearer wrong' }),
      await statusOf(`${url}operator/online`, bearer),
      await statusOf(`${url}operator/online`),
    ]).toEqual([200, 403, 403, 403, 403]);
  });

  test('count players, refusals and latencies, but not a move that the table cannot notice', async () => {
    const home = await site();
    const { tabs, tickets } = await home.playing();
    await shows(home.open(await enterTable(home.url, tickets[0].code, { name: 'Cy', watch: true })));
    for (const move of ['tuck', 'nonsense', 'pass']) await play(tabs[0], move);
    await tabs[1].send({ type: 'start' });
    await fetch(`${home.url}api/tables/BBBBBB`);
    const lines = (await home.metrics()).split('\n');
    expect(lines).toEqual(
      expect.arrayContaining([
        'foolsgold_tables_open 1',
        'foolsgold_sockets_open 3',
        'foolsgold_players_online 2',
        'foolsgold_refusals_total{code="rules"} 1',
        'foolsgold_refusals_total{code="host-only"} 1',
        'foolsgold_refusals_total{code="no-such-table"} 1',
        'foolsgold_move_seconds_count 1',
        'foolsgold_storage_seconds_count 1',
        expect.stringMatching(/^nodejs_eventloop_lag_p99_seconds /),
      ]),
    );
  });
});

describe('the local network', () => {
  const network = () => ['http://192.168.1.7:2567/'];
  const interfaces = {
    lo: [{ address: '127.0.0.1' }],
    docker0: [{ address: '172.17.0.1' }],
    wg0: [{ address: '10.8.0.2' }],
    eth0: [{ address: '203.0.113.9' }, { address: '10.0.0.4' }, { address: 'fe80::1' }, { address: '169.254.3.4' }],
    wlan0: [{ address: '192.168.1.7' }],
  };

  test.each([
    ['::', ['http://192.168.1.7:80/', 'http://10.0.0.4:80/']],
    ['10.0.0.4', ['http://10.0.0.4:80/']],
    ['127.0.0.1', []],
  ])('reaches a server that listens on %s at %j', (address, urls) => {
    expect(networkUrls({ address, port: 80, family: '' }, interfaces)).toEqual(urls);
  });

  test("is in the link of someone at the server's own machine, and told to nobody behind a proxy", async () => {
    const home = await site({ server: { network } });
    const [ticket] = await home.tickets();
    const tab = home.open(ticket);
    const { table } = await shows(tab, (shown) => shown.table.seats[0].present);
    expect(table.link).toBe(`http://192.168.1.7:2567/#/t/${ticket.code}`);
    await tab.send({ type: 'chat', text: 'Hello' });
    expect(tab.snapshot!.table).toBe(table);

    const session = { protocol: 1, token: ticket.token, holder: 'far', takeOver: false };
    const far = await home.post(`api/tables/${ticket.code}/sessions`, session, { 'x-forwarded-for': '192.0.2.1' });
    expect(Object.keys(await far.json())).toEqual(['socket', 'build', 'maxMessageBytes']);
  });

  test('gives way to PUBLIC_URL', async () => {
    const home = await site({ server: { network }, environment: { PUBLIC_URL: 'https://example.org' } });
    expect((await shows(home.open((await home.tickets())[0]))).table.link).toMatch(/^https:\/\/example.org\/#/);
  });
});
