import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { rootCertificates } from 'node:tls';
import { expect, test } from '@jest/globals';
import { PostgresPool, withConnection } from '../../apps/server/src/db/postgres-pool.ts';
import { afterwards, scratchFolder } from '../../apps/server/src/test/stage.ts';
import { findProgram } from '../../bench/src/machine.ts';
import { foolsgold, newServer, postgres, readiness, until } from './cluster.ts';

const IS_ENCRYPTED = 'SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()';

async function restart(tls: Parameters<typeof postgres.start>[0]) {
  await postgres.crash();
  await postgres.start(tls);
}

function ours(url: string): Promise<string> {
  return withConnection(url, (client) => client.query(IS_ENCRYPTED)).then(
    ({ rows }) => (rows[0].ssl ? 'encrypted' : 'plain'),
    () => 'refused',
  );
}

function psqls(url: string): string {
  const options = { encoding: 'utf8', env: { HOME: scratchFolder(), LC_ALL: 'C' } } as const;
  const { stdout } = spawnSync(findProgram('psql', 'postgresql'), ['-XAtw', '-c', IS_ENCRYPTED, url], options);
  return { t: 'encrypted', f: 'plain' }[stdout.trim()] ?? 'refused';
}

function strangersFile(): string {
  const file = join(scratchFolder(), 'stranger.crt');
  writeFileSync(file, rootCertificates[0]);
  return file;
}

test.each(['offered', 'required', 'off'] as const)('with TLS %s, each sslmode ends as it does in psql', async (tls) => {
  await restart(tls);
  const byNumber = await postgres.newDatabase();
  const byName = byNumber.replace('127.0.0.1', 'localhost');
  const modes = ['disable', 'allow', 'prefer', 'require', 'verify-ca', 'verify-full', 'misspelt'];
  const urls = [byNumber, ...modes.map((mode) => `${byNumber}?sslmode=${mode}`)];
  for (const mode of ['require', 'verify-ca', 'verify-full']) {
    for (const root of [postgres.certificate, strangersFile()]) {
      urls.push(...[byNumber, byName].map((url) => `${url}?sslmode=${mode}&sslrootcert=${root}`));
    }
  }
  const outcomes = [];
  for (const url of urls) outcomes.push([url, await ours(url)]);
  expect(outcomes).toEqual(urls.map((url) => [url, psqls(url)]));
  expect(outcomes[0][1]).toBe(tls === 'off' ? 'plain' : 'encrypted');
});

test("pg's own parameters mean what they did, and the public authorities vouch for no stranger", async () => {
  await restart('offered');
  const url = await postgres.newDatabase();
  const cases = {
    'ssl=true': 'refused',
    'ssl=0': 'plain',
    'ssl=no-verify': 'encrypted',
    'sslmode=no-verify': 'encrypted',
    'sslmode=no-verify&uselibpqcompat=true': 'encrypted',
    'sslmode=require&uselibpqcompat=true': 'encrypted',
    [`sslrootcert=${postgres.certificate}`]: 'refused',
    'sslrootcert=system': 'refused',
    'sslmode=require&sslrootcert=system': 'refused',
  };
  for (const [query, outcome] of Object.entries(cases)) {
    expect([query, await ours(`${url}?${query}`)]).toEqual([query, outcome]);
  }
});

test('a server warns that sslmode=require takes any certificate, and a refusal names its cause', async () => {
  await restart('required');
  const [server, url] = [newServer(), await postgres.newDatabase()];
  const warnings = () => server.lines.filter((line) => !line.startsWith('{"level":30,'));
  await server.start({ DATABASE_URL: url, PGSSLMODE: 'require', PGSSLROOTCERT: postgres.certificate });
  expect([await readiness(server), warnings()]).toEqual(['ready', []]);
  await server.stop('SIGTERM');
  await server.start({ DATABASE_URL: `${url}?sslmode=require` });
  expect([await readiness(server), warnings()]).toEqual(['ready', [expect.stringContaining('sslmode=verify-full')]]);

  for (const [settings, cause] of [
    [{ DATABASE_URL: `${url}?sslmode=verify-full` }, 'self-signed certificate'],
    [{ DATABASE_URL: `${url}?sslmode=misspelt` }, 'sslmode must be'],
    [{ DATABASE_URL: url, PGSSLMODE: 'disable' }, 'no encryption'],
    [{ DATABASE_URL: url, PGSSLMODE: 'require', PGSSLROOTCERT: strangersFile() }, 'self-signed certificate'],
  ] as const) {
    const expected = { status: 2, text: expect.stringMatching(`^.*${cause}.*\n$`) };
    expect(await foolsgold(['tables'], settings)).toMatchObject(expected);
  }
});

test('with no sslmode, a running server follows a PostgreSQL that takes up TLS or drops it', async () => {
  const pool = new PostgresPool(await postgres.newDatabase(), { isPooled: false });
  afterwards(() => pool.close());
  for (const tls of ['off', 'required', 'off'] as const) {
    await restart(tls);
    await until(() => pool.run('SELECT').catch(() => undefined));
    expect(await pool.run(IS_ENCRYPTED)).toEqual([{ ssl: tls !== 'off' }]);
  }
});
