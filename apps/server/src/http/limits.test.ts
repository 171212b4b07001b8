import { createTable, enterTable, lookUpTable } from '@foolsgold/protocol/api';
import { expect, test } from '@jest/globals';
import { MINUTE } from '../settings/clock.ts';
import { shows, site } from '../test/site.ts';
import { networkOf } from './address.ts';

const TABLE = { name: 'Ann', game: 'vault' };
const codeOf = (call: Promise<unknown>) =>
  call.then(
    () => 'ok',
    (error) => error.code,
  );

test('a party of twelve behind one address, with typos, reloads and chatter, meets no limit', async () => {
  const home = await site();
  for (let spare = 0; spare < 12; spare++) await createTable(home.url, TABLE);
  const host = await createTable(home.url, { name: 'Host', game: 'dark-cave' });
  const guests = Array.from({ length: 11 }, async (_, guest) => {
    for (let typo = 0; typo < 5; typo++) expect(await codeOf(lookUpTable(home.url, 'BBBBBB'))).toBe('no-such-table');
    return enterTable(home.url, host.code, { name: `ClientSession ${guest}` });
  });
  await Promise.all(
    [host, ...(await Promise.all(guests))].map(async (ticket) => {
      for (let reload = 0; reload < 4; reload++) await shows(home.open(ticket));
      const tab = home.open(ticket);
      await shows(tab);
      for (let line = 0; line < 10; line++) expect(await tab.send({ type: 'chat', text: 'ha' })).toEqual({ ok: true });
    }),
  );
  expect(await home.metrics()).not.toContain('foolsgold_limited_total{');
});

test('guesses at codes run out, even when sent at once, but never cost anyone a seat', async () => {
  const home = await site({ environment: { GUESSES_PER_HOUR: 3 } });
  const [ticket] = await home.tickets();
  const right = () => codeOf(lookUpTable(home.url, ticket.code));
  expect(new Set(await Promise.all(Array.from({ length: 10 }, right)))).toEqual(new Set(['ok']));
  const answers = await Promise.all(
    'BCDFGHJKMN'.split('').map((letter) => codeOf(lookUpTable(home.url, letter.repeat(6)))),
  );
  expect(answers.filter((code) => code === 'no-such-table')).toHaveLength(3);
  const response = await fetch(`${home.url}api/tables/${ticket.code}`);
  expect([response.status, response.headers.get('retry-after')]).toEqual([429, '1200']);
  expect((await shows(home.open(ticket))).you.seat).toBe(0);
  await home.stage.pass(20 * MINUTE + 1);
  expect(await right()).toBe('ok');
});

test('a false ticket does not tell whether its code is in use', async () => {
  const home = await site();
  const { code } = await createTable(home.url, TABLE);
  const body = { protocol: 1, token: 'false', holder: 'x', takeOver: true };
  const [known, unknown] = await Promise.all(
    [code, 'BBBBBB'].map(async (each) => (await home.post(`api/tables/${each}/sessions`, body)).text()),
  );
  expect(known).toBe(unknown);
  expect(await home.metrics()).toContain('foolsgold_tables_open 0');
});

test.each([
  ['TABLES_PER_HOUR', 'too-many-tables'],
  ['REQUESTS_PER_MINUTE', 'too-fast'],
  ['MAX_TABLES', 'server-full'],
  ['MAX_OPEN_TABLES', 'server-full'],
])('past %s a new table is refused as %s', async (setting, code) => {
  const home = await site({ environment: { [setting]: 2 } });
  const tickets = [await createTable(home.url, TABLE), await createTable(home.url, TABLE)];
  for (const ticket of tickets) await codeOf(lookUpTable(home.url, ticket.code));
  expect(await codeOf(createTable(home.url, TABLE))).toBe(code);
});

test('a table that is refused uses up no allowance', async () => {
  const home = await site({ environment: { TABLES_PER_HOUR: 1, MAX_TABLES: 1 } });
  expect(await codeOf(createTable(home.url, { ...TABLE, name: '' }))).toBe('name-missing');
  expect(await codeOf(createTable(home.url, TABLE))).toBe('ok');
});

test.each([
  ['', [201, 429, 429]],
  ['1', [201, 201, 429]],
  ['loopback', [201, 201, 429]],
  ['192.0.2.0/24', [201, 429, 429]],
])('with TRUST_PROXY=%s, a forwarded address is believed only from the proxy', async (proxy, expected) => {
  const home = await site({ environment: { TABLES_PER_HOUR: 1, TRUST_PROXY: proxy } });
  const statuses = [];
  for (const forwarded of ['203.0.113.1', '203.0.113.2', '203.0.113.3, 203.0.113.2']) {
    statuses.push((await home.post('api/tables', TABLE, { 'x-forwarded-for': forwarded })).status);
  }
  expect(statuses).toEqual(expected);
});

test.each([
  ['2001:db8:0:1::5', '2001:0db8:0000:0001:ffff:1:2:3', true],
  ['2001:db8::1', '2001:db8:0:0:9::', true],
  ['2001:db8:0:1::5', '2001:db8:0:2::5', false],
  ['::ffff:203.0.113.1', '203.0.113.1:5555', true],
  ['::ffff:203.0.113.1', '::ffff:203.0.113.2', false],
])('%s and %s count as one address: %s', (one, other, isSame) => {
  expect(networkOf(one) === networkOf(other)).toBe(isSame);
});
