import { mkdirSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { createTable, lookUpTable } from '@foolsgold/protocol/api';
import { describe, expect, test } from '@jest/globals';
import { SECOND } from '../settings/clock.ts';
import { shows, site } from '../test/site.ts';
import { scratchFolder } from '../test/stage.ts';

const TABLE = { name: 'Ann', game: 'vault' };
const answerOf = async (response: Response) => [response.status, (await response.json()).code];

function builtPage(): string {
  const root = scratchFolder();
  const folder = join(root, 'dist');
  mkdirSync(join(folder, 'assets'), { recursive: true });
  const files = {
    'index.html': '<!doctype html>',
    'build.txt': 'abc\n',
    '.built-from': 'hidden',
    '../outside.txt': 'outside',
    'assets/app.js': 'plain',
    'assets/app.js.br': brotliCompressSync('brotli'),
    'assets/app.js.gz': gzipSync('gzip'),
  };
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}

describe('the page', () => {
  test('is revalidated, carries a strict policy, and names its build to each connection', async () => {
    const home = await site({ server: { pageDir: builtPage() } });
    const { headers } = await fetch(home.url);
    expect(Object.fromEntries(headers)).toMatchObject({
      'cache-control': 'no-cache',
      'content-type': 'text/html; charset=utf-8',
      'content-security-policy': expect.stringMatching(/^default-src 'self';(?!.*unsafe).*frame-ancestors 'none'/),
      'x-content-type-options': 'nosniff',
      'referrer-policy': 'no-referrer',
    });
    expect(['x-powered-by', 'strict-transport-security'].filter((name) => headers.has(name))).toEqual([]);
    expect(
      (await fetch(home.url, { headers: { 'if-none-match': headers.get('etag')!, 'cache-control': 'max-age=0' } }))
        .status,
    ).toBe(304);
    const tab = home.open((await home.tickets())[0]);
    await shows(tab);
    expect(tab.build).toBe('abc');
  });

  test.each([
    ['gzip, br', 'brotli'],
    ['gzip, br;q=0', 'gzip'],
    ['identity', 'plain'],
  ])('gives a browser that accepts %s the %s asset, to keep for ever', async (accepted, text) => {
    const home = await site({ server: { pageDir: builtPage() } });
    const response = await fetch(`${home.url}assets/app.js`, { headers: { 'accept-encoding': accepted } });
    expect(await response.text()).toBe(text);
    expect(Object.fromEntries(response.headers)).toMatchObject({
      'content-type': 'text/javascript; charset=utf-8',
      'cache-control': 'public, max-age=31536000, immutable',
      vary: 'Accept-Encoding',
    });
  });

  test('is all that is served from disk', async () => {
    const { server } = await site({ server: { pageDir: builtPage() } });
    for (const path of [
      '/../outside.txt',
      '/assets/%2e%2e/%2e%2e/outside.txt',
      '/.built-from',
      '/assets',
      '/assets/no.js',
      '/%00',
    ]) {
      const status = await new Promise((resolve) =>
        get({ host: '127.0.0.1', port: server.port, path }, (response) => resolve(response.resume().statusCode)),
      );
      expect([path, status]).toEqual([path, 404]);
    }
  });
});

test("Colyseus's matchmaking routes are not there, and no origin is reflected", async () => {
  const home = await site();
  expect(await answerOf(await home.post('matchmake/create/table', {}))).toEqual([404, 'not-found']);
  const origin = 'https://elsewhere.example';
  const preflight = await fetch(`${home.url}api/tables`, {
    method: 'OPTIONS',
    headers: { origin, 'access-control-request-method': 'POST' },
  });
  expect([...preflight.headers.keys()].filter((name) => name.startsWith('access-control'))).toEqual([]);
  expect(await answerOf(await home.post('api/tables', TABLE, { origin }))).toEqual([403, 'wrong-origin']);
});

test('a table has a link under PUBLIC_URL, whose origin counts as our own, as do those allowed', async () => {
  const home = await site({
    environment: { PUBLIC_URL: 'https://example.org/cave', ALLOWED_ORIGINS: 'https://other.example' },
  });
  for (const origin of ['https://example.org', 'https://other.example', new URL(home.url).origin]) {
    const response = await home.post('api/tables', TABLE, { origin });
    expect([response.status, response.headers.has('strict-transport-security')]).toEqual([201, true]);
  }
  expect((await home.post('api/tables', TABLE, { origin: 'https://example.org.evil.example' })).status).toBe(403);
  const { table } = await shows(home.open(await createTable(home.url, TABLE)));
  expect(table.link).toBe(`https://example.org/cave/#/t/${table.code}`);
});

test('a bad request gets a code and a reason, and is no fault of the server', async () => {
  const home = await site();
  const cases = [
    ['api/tables', '{', 400, 'bad-message', 'not JSON'],
    ['api/tables', { ...TABLE, bots: -1 }, 400, 'bad-message', 'bots'],
    ['api/tables', { ...TABLE, name: ' ' }, 400, 'name-missing', 'name'],
    ['api/tables', { ...TABLE, name: 'x'.repeat(21) }, 400, 'name-too-long', '20'],
    ['api/tables', { ...TABLE, game: 'chess' }, 400, 'no-such-game', 'game'],
    ['api/tables', { ...TABLE, name: 'x'.repeat(5000) }, 413, 'too-large', '4096'],
    ['api/tables/%E0/places', { name: 'Bob' }, 400, 'bad-message', 'cannot be read'],
    ['api/tables/BBBBBB/places', { name: 'Bob' }, 404, 'no-such-table', 'code'],
    ['api/tables/BBBBBB/sessions', { protocol: 0 }, 409, 'wrong-protocol', 'Reload'],
  ] as const;
  for (const [path, body, status, code, words] of cases) {
    const response = await home.post(path, body);
    expect([response.status, await response.json()]).toMatchObject([
      status,
      { code, message: expect.stringContaining(words) },
    ]);
  }
  expect(await answerOf(await home.post('api/tables', TABLE, { 'content-type': 'text/plain' }))).toEqual([
    400,
    'bad-message',
  ]);
  expect(home.stage.logged).toEqual([]);
});

test('a code, in any case and spacing, shows who is at a table', async () => {
  const home = await site();
  const [{ code }] = await home.tickets();
  expect(await lookUpTable(`${home.url}index.html?x#/t/y`, ` ${code.toLowerCase().split('').join(' ')}`)).toEqual({
    code,
    game: 'vault',
    phase: 'lobby',
    locked: false,
    names: ['Ann', 'Bob'],
    seatFree: true,
  });
});

test('with a failing disk the server is alive but not ready, and says why it opens no table', async () => {
  const home = await site();
  const statuses = () => Promise.all(['healthz', 'readyz'].map(async (path) => (await fetch(home.url + path)).status));
  expect(await statuses()).toEqual([200, 200]);
  home.stage.breakDisk();
  await home.stage.pass(2 * SECOND);
  expect(await statuses()).toEqual([200, 503]);
  await expect(createTable(home.url, TABLE)).rejects.toMatchObject({ name: 'ApiError', code: 'storage-failed' });
  expect(await home.metrics()).toContain('foolsgold_faults_total{source="storage"} 2');
});
