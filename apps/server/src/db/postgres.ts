import { MIGRATIONS } from './postgres-migrations.ts';
import type pg from 'pg';
import { StoreError } from '../settings/store-error.ts';
import { causeOf, isPooled, PostgresPool, withConnection } from './postgres-pool.ts';
import { announce, serverName } from './postgres-servers.ts';
import { checkVersion } from './schema-version.ts';
import { listedTable, type MatchStatus, type Numbered, type Store, type Write } from './store.ts';

const EXPIRY_SLICE = 200;
/** Any number will do, as long as every process takes the same. */
const MIGRATION_LOCK = 0x46_47_4f_4c;

export interface PostgresOptions {
  readonly migrations?: typeof MIGRATIONS;
  /** False for a command, which may share the database with a server of an older build. */
  readonly mayMigrate?: boolean;
  readonly isServer?: boolean;
}

/** Each part hangs on `held`, which has a row only if the write builds on the table's latest revision. */
function writing(table: string): string {
  return `WITH held AS (${table} RETURNING code),
    dealt AS (
      INSERT INTO matches SELECT $6::text, $7::text, $8::bigint, $9::text FROM held WHERE $9 IS NOT NULL
      ON CONFLICT (id) DO UPDATE SET head = excluded.head
    ),
    marked AS (UPDATE matches SET status = $7, expires_at = $8 FROM held WHERE id = $6 AND status <> $7),
    moved AS (INSERT INTO moves SELECT $6, item.* FROM held, unnest($10::integer[], $11::text[]) AS item),
    claimed AS (INSERT INTO claims SELECT $6, item.* FROM held, unnest($12::integer[], $13::text[]) AS item),
    said AS (
      INSERT INTO chat SELECT code, item.* FROM held, unnest($14::integer[], $15::text[]) AS item (number, text)
      WHERE number >= $16 ON CONFLICT (code, number) DO UPDATE SET text = excluded.text
    ),
    trimmed AS (DELETE FROM chat USING held WHERE chat.code = held.code AND number < $16)
    SELECT FROM held`;
}

const WRITE_NEW = writing('INSERT INTO tables VALUES ($1, $2::bigint + 1, $3, $4, $5)');
const WRITE_NEXT = writing(
  'UPDATE tables SET revision = revision + 1, expires_at = $3, match_id = $4, body = $5 WHERE code = $1 AND revision = $2',
);

const APPEND = `WITH held AS (UPDATE tables SET revision = $3 WHERE code = $1 AND revision = $2 RETURNING code),
  moved AS (INSERT INTO moves SELECT $4::text, item.* FROM held, unnest($5::integer[], $6::text[]) AS item)
  SELECT FROM held`;

function columnsOf(items: readonly Numbered[] = []): [number[], string[]] {
  return [items.map(({ number }) => number), items.map(({ text }) => text)];
}

function valuesOf({ code, revision, expiresAt, currentMatch, body, match, chat }: Write): unknown[] {
  return [
    [code, revision, expiresAt, currentMatch, body],
    [match?.id, match?.status, match?.expiresAt, match?.head],
    columnsOf(match?.log),
    columnsOf(match?.claims),
    columnsOf(chat?.lines),
    [chat?.dropBefore],
  ].flat();
}

function listOf(table: string, key: string): string {
  return `ARRAY(SELECT text FROM ${table} WHERE ${key} = $1 ORDER BY number) AS ${table}`;
}

async function deleteDue(pool: PostgresPool, table: string, key: string, due: string, now: number): Promise<void> {
  const slice = `SELECT ${key} FROM ${table} WHERE ${due} LIMIT ${EXPIRY_SLICE} FOR UPDATE SKIP LOCKED`;
  for (let deleted = EXPIRY_SLICE; deleted === EXPIRY_SLICE;) {
    deleted = (await pool.run(`DELETE FROM ${table} WHERE ${key} = ANY (ARRAY(${slice})) RETURNING 1`, [now])).length;
  }
}

function storeOn(pool: PostgresPool): Store {
  async function onLatest(sql: string, values: unknown[]): Promise<void> {
    if ((await pool.run(sql, values)).length === 0) throw new StoreError('conflict', 'no row matched');
  }

  return {
    write: (write) => onLatest(write.revision === 0 ? WRITE_NEW : WRITE_NEXT, valuesOf(write)),
    append: ({ code, revision, match, log }) =>
      onLatest(APPEND, [code, revision, revision + log.length, match, ...columnsOf(log)]),
    async readTable(code) {
      const [row] = await pool.run(`SELECT revision, body, ${listOf('chat', 'code')} FROM tables WHERE code = $1`, [
        code,
      ]);
      return row && { revision: Number(row.revision), body: String(row.body), chat: row.chat as string[] };
    },
    async readBody(code) {
      const [row] = await pool.run('SELECT body FROM tables WHERE code = $1', [code]);
      return row && String(row.body);
    },
    async readMatch(id) {
      const lists = `${listOf('moves', 'match_id')}, ${listOf('claims', 'match_id')}`;
      const [row] = await pool.run(`SELECT status, head, ${lists} FROM matches WHERE id = $1`, [id]);
      if (!row) return undefined;
      const [log, claims] = [row.moves as string[], row.claims as string[]];
      return { status: row.status as MatchStatus, head: String(row.head), log, claims };
    },
    async countTables() {
      const [row] = await pool.run('SELECT count(*) FROM tables');
      return Number(row?.count);
    },
    async listTables(after, limit) {
      const sql = `SELECT code, body, tables.expires_at, status FROM tables LEFT JOIN matches ON id = match_id
        WHERE code > $1 ORDER BY code LIMIT $2`;
      return (await pool.run(sql, [after, limit])).map(listedTable);
    },
    async deleteTable(code) {
      const sql = `WITH gone AS (DELETE FROM tables WHERE code = $1 RETURNING match_id),
        unfinished AS (DELETE FROM matches USING gone WHERE id = match_id AND status = 'playing')
        SELECT FROM gone`;
      return (await pool.run(sql, [code])).length > 0;
    },
    async expire(now) {
      await deleteDue(pool, 'tables', 'code', 'expires_at <= $1', now);
      const unused = 'NOT EXISTS (SELECT FROM tables WHERE match_id = id)';
      await deleteDue(pool, 'matches', 'id', `expires_at <= $1 AND ${unused}`, now);
    },
    async check() {
      await pool.run('INSERT INTO probe VALUES (1, 1) ON CONFLICT (id) DO UPDATE SET count = probe.count + 1');
    },
    close: () => pool.close(),
  };
}

/** Processes that start together take turns, and a failure undoes every step of this start. */
async function migrate(
  client: pg.Client,
  { migrations = MIGRATIONS, mayMigrate = true }: PostgresOptions,
): Promise<void> {
  await client.query(`BEGIN; SET LOCAL idle_in_transaction_session_timeout = '10s'; SET LOCAL statement_timeout = 0;
      SELECT pg_advisory_xact_lock(${MIGRATION_LOCK}); CREATE TABLE IF NOT EXISTS schema_version (version integer PRIMARY KEY)`);
  const { rowCount: version } = await client.query('SELECT FROM schema_version');
  checkVersion(version ?? 0, migrations.length, mayMigrate);
  for (const [index, migration] of [...migrations.entries()].slice(version ?? 0)) {
    await client.query(`${migration}; INSERT INTO schema_version VALUES (${index + 1})`);
  }
  await client.query('COMMIT');
}

/** Opens the database at a `postgres://` address, and makes or migrates its tables. A server must be able to write. */
export async function openPostgres(url: string, options: PostgresOptions = {}): Promise<Store> {
  const pooled = await withConnection(url, (client) => migrate(client, options).then(() => isPooled(client))).catch(
    (error: unknown) => {
      throw new StoreError('failed', causeOf(error));
    },
  );
  const pool = new PostgresPool(url, { isPooled: pooled, name: options.isServer ? serverName(pooled) : undefined });
  if (!options.isServer) return storeOn(pool);
  const leave = await announce(pool).catch(async (error: unknown) => {
    await pool.close();
    throw error;
  });
  return { ...storeOn(pool), close: () => (leave(), pool.close()) };
}
