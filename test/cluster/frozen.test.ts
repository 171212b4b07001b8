// What a release stored must open whole. If a test here fails, add a migration, and leave the samples as they are.
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { backUp, moveToPostgres, restore, type Storage } from '../../apps/server/src/admin/index.ts';
import { execute } from '../../apps/server/src/db/backup/database-file.ts';
import { openDatabase } from '../../apps/server/src/db/open.ts';
import { withConnection } from '../../apps/server/src/db/postgres-pool.ts';
import { scratchFolder } from '../../apps/server/src/test/stage.ts';
import { Agent } from '../people/agent.ts';
import { frozen, frozenJson, RELEASES } from '../release/releases.ts';
import { expectTables, serverFor, type Source } from '../release/stored.ts';
import {
  allMatches,
  countFinished,
  expectResults,
  oldResults,
  scoredMatches,
  until,
  UPGRADE_SETTINGS,
} from '../release/stored-results.ts';
import type { Served } from '../soak/served.ts';
import { newServer, postgres, redis } from './cluster.ts';
import { postgresProgram } from '../../bench/src/daemons.ts';
import { columnsOf, rowsIn, schemaOf } from './schemas.ts';

const SOURCES = ['sqlite', 'postgres'] as const;
/** Of each finished match, so that their replays take long enough to be broken off. */
const COPIES = 3;

type Store = Storage & Record<string, string>;

async function emptyStore(kind: Source): Promise<Store> {
  return { DATA_DIR: scratchFolder(), ...(kind === 'postgres' && { DATABASE_URL: await postgres.newDatabase() }) };
}

async function migrated(storage: Store): Promise<Store> {
  await (await openDatabase(storage, 'server')).close();
  return storage;
}

function fileIn({ DATA_DIR }: Store): string {
  return join(DATA_DIR, 'foolsgold.sqlite');
}

async function run(storage: Store, sql: string): Promise<void> {
  if (storage.DATABASE_URL) await withConnection(storage.DATABASE_URL, (client) => client.query(sql));
  else execute(fileIn(storage), sql);
}

/** Holds the migrations up part of the way through their transaction, and kills the server there. */
async function killWhileMigrating(server: Served, storage: Store): Promise<void> {
  async function killWhen(isHeldUp: () => unknown): Promise<void> {
    const starting = server.start(storage).catch(() => 'killed');
    await until(isHeldUp);
    await server.stop('SIGKILL');
    expect(await starting).toBe('killed');
  }
  if (storage.DATABASE_URL) {
    return withConnection(storage.DATABASE_URL, async (client) => {
      await client.query('BEGIN; LOCK TABLE matches IN ACCESS SHARE MODE');
      await killWhen(async () => (await client.query('SELECT 1 FROM pg_locks WHERE NOT granted')).rowCount);
    });
  }
  // The trigger writes more than SQLite's cache holds, so that uncommitted pages reach the disk, and then counts for minutes.
  const bytes = 8_000_000;
  await run(
    storage,
    `CREATE TABLE ballast (bytes);
    CREATE TRIGGER hold_up AFTER UPDATE ON tables BEGIN
      INSERT INTO ballast VALUES (randomblob(${2 * bytes}));
      SELECT count(*) FROM moves AS a, moves AS b, moves AS c WHERE a.number + b.number > c.number;
    END`,
  );
  const log = `${fileIn(storage)}-wal`;
  await killWhen(() => existsSync(log) && statSync(log).size > bytes);
  await run(storage, 'DROP TRIGGER hold_up; DROP TABLE ballast');
}

describe.each(RELEASES)('of %s', (release) => {
  const MODS_DIR = frozen(release, 'stored/mods');

  async function storeOf(source: Source): Promise<Store> {
    const storage = await emptyStore(source);
    const [dump, url] = [frozen(release, 'stored/postgres/dump.sql'), storage.DATABASE_URL];
    if (url) execFileSync(postgresProgram('psql'), ['--no-psqlrc', '--set=ON_ERROR_STOP=1', '--file', dump, url]);
    else cpSync(frozen(release, 'stored/sqlite/data'), storage.DATA_DIR, { recursive: true });
    return storage;
  }

  test('a PostgreSQL database opens with every table, mod and match, and plays on', async () => {
    await expectTables(await serverFor(release, await storeOf('postgres')).start(), release, 'postgres');
  });

  test('a start without its mods names each version that a match in PostgreSQL needs', async () => {
    const site = await serverFor(release, { ...(await storeOf('postgres')), MODS_DIR: '' }).start();
    const missing = site.stage.logged.filter((line) => line.includes('mod version missing'));
    expect(missing.map((line) => JSON.parse(line).mod)).toEqual(['dirty-tricks', 'lower-deeps', 'powder-keg']);
  });

  test('its finished matches get their results, and its running ones are played to theirs', async () => {
    const storage = await storeOf('postgres');
    const site = await serverFor(release, { ...storage, ...UPGRADE_SETTINGS }).start();
    await expectResults(site, storage, release, 'postgres');
  });

  test.each(SOURCES)('a backup of %s is restored whole into PostgreSQL', async (source) => {
    const storage = await emptyStore('postgres');
    const backup = join(scratchFolder(), 'backup.sqlite');
    cpSync(frozen(release, 'stored', source, 'backup.sqlite'), backup);
    await restore(storage, backup);
    expect(await allMatches(storage)).toHaveLength(await countFinished(release, source));
    await expectTables(await serverFor(release, storage).start(), release, source);
  });

  test('an upgraded schema is that of a new database, and both databases have the same columns', async () => {
    const columns = [];
    for (const source of SOURCES) {
      const [old, fresh] = [await migrated(await storeOf(source)), await migrated(await emptyStore(source))];
      expect(await schemaOf(old)).toEqual(await schemaOf(fresh));
      columns.push(await columnsOf(old));
    }
    expect(columns[0]).toEqual(columns[1]);
    expect(columns[0].match_seats).toContain('player_id?');
  });

  test('after the upgrade, moving to PostgreSQL, a backup and a restore carry every row', async () => {
    const first = await storeOf('sqlite');
    // Without its mods some matches stay unscored.
    const site = await serverFor(release, { ...first, MODS_DIR: '' }).start();
    const { tickets } = frozenJson(release, 'stored/sqlite/tables.json').stopped;
    await (await Agent.program(site.url, 'Ann')).ok('POST', 'me/places', { tickets: [tickets[0]] });
    await scoredMatches(first);
    await site.server.close();
    const rows = await rowsIn(first);
    for (const table of ['players', 'devices', 'places', 'tickets', 'results', 'match_seats', 'unscored'])
      expect([table, rows[table].length > 0]).toEqual([table, true]);

    const moved = { ...first, DATABASE_URL: await postgres.newDatabase() };
    await moveToPostgres(moved);
    // The operator's commands add themselves to the log of acts.
    const withMove = { ...rows, acts: expect.arrayContaining([expect.stringContaining('move-to-postgres')]) };
    expect(await rowsIn(moved)).toEqual(withMove);
    const [backup, restored] = [join(scratchFolder(), 'backup.sqlite'), await emptyStore('sqlite')];
    await backUp(moved, backup);
    await restore(restored, backup);
    expect(await rowsIn(restored)).toEqual(withMove);
  });

  test.each(SOURCES)(
    'on %s, a server killed in the migrations and again in the replays loses nothing',
    async (source) => {
      const storage = { ...(await storeOf(source)), MODS_DIR };
      const copies = Array.from({ length: COPIES }, (_, copy) => `copy${copy}`);
      const idOf = (column: string, copy: string): string => `substr(${column}, 1, 27) || '${copy}'`;
      const originals = "(SELECT id FROM matches WHERE status = 'over' AND id NOT LIKE '%copy_')";
      for (const copy of copies) {
        await run(
          storage,
          `INSERT INTO matches SELECT ${idOf('id', copy)}, status, expires_at, head FROM matches WHERE id IN ${originals};
        INSERT INTO moves SELECT ${idOf('match_id', copy)}, number, text FROM moves WHERE match_id IN ${originals}`,
        );
      }
      const expected = oldResults(release, source).flatMap((line) =>
        [line.id, ...copies.map((copy) => line.id.slice(0, 27) + copy)].map((id) => [id, { ...line, id }]),
      );

      const server = newServer();
      await killWhileMigrating(server, storage);
      await expect(allMatches(storage)).rejects.toThrow('an older build wrote the database');

      await server.start(storage);
      const problems = async () => new Set((await allMatches(storage)).map(({ problem }) => problem));
      await until(async () => (await problems()).has(null));
      await server.stop('SIGKILL');
      expect(await problems()).toEqual(new Set(['waiting', null]));

      const servers = source === 'postgres' ? [server, newServer()] : [server];
      await Promise.all(servers.map((each) => each.start({ ...storage, ...(servers[1] && { REDIS_URL: redis.url }) })));
      const lines = await scoredMatches(storage);
      expect(lines).toHaveLength((COPIES + 1) * (await countFinished(release, source)));
      expect(Object.fromEntries(lines.map((line) => [line.id, line]))).toMatchObject(Object.fromEntries(expected));
      const { tickets } = frozenJson(release, 'stored', source, 'tables.json')['dark-cave'];
      expect(await new Agent(server.url).ok('GET', `tables/${tickets[0].code}`)).toMatchObject({ phase: 'playing' });
      expect(servers.flatMap(({ lines }) => lines).filter((line) => line.includes(' failed"'))).toEqual([]);
    },
  );
});
