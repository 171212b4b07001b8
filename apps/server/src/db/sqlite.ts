import { mkdir, open } from 'node:fs/promises';
import { join } from 'node:path';
import { checkVersion } from './schema-version.ts';
import { MIGRATIONS } from './sqlite-migrations.ts';
import { SqliteThread, type Statement } from './sqlite-thread.ts';
import {
  listedTable,
  type MatchStatus,
  type MatchWrite,
  type Numbered,
  type Row,
  type Store,
  type Write,
} from './store.ts';

export const DATABASE_FILE = 'foolsgold.sqlite';
/** On macOS a plain flush leaves the data in the drive's cache. Elsewhere this changes nothing. */
export const FULL_FLUSH = 'fullfsync = ON';

const PAGE_BYTES = 4096;
/** Expiry goes in slices, so that moves are never queued behind a long delete. */
const EXPIRY_SLICE = 50;

export interface SqliteOptions {
  /** Past this size the database counts as full. */
  readonly maxBytes?: number;
  readonly migrations?: typeof MIGRATIONS;
  /** False for a command, which may share the file with a server of an older build. */
  readonly mayMigrate?: boolean;
}

const ADVANCE = 'UPDATE tables SET revision = ? WHERE code = ? AND revision = ?';
const INTO = {
  moves: 'INSERT INTO moves VALUES (?, ?, ?)',
  claims: 'INSERT INTO claims VALUES (?, ?, ?)',
  chat: 'REPLACE INTO chat VALUES (?, ?, ?)',
};

function inserts(sql: string, owner: string, items: readonly Numbered[] = []): Statement[] {
  return items.map(({ number, text }) => ({ sql, values: [owner, number, text] }));
}

function tableStatements({ code, revision, body, expiresAt, currentMatch, chat }: Write): Statement[] {
  const values = [expiresAt, currentMatch, body, code];
  const row: Statement =
    revision === 0
      ? { sql: 'INSERT INTO tables (revision, expires_at, match_id, body, code) VALUES (1, ?, ?, ?, ?)', values }
      : {
          sql: 'UPDATE tables SET revision = revision + 1, expires_at = ?, match_id = ?, body = ? WHERE code = ? AND revision = ?',
          values: [...values, revision],
          mustChange: true,
        };
  if (!chat) return [row];
  const trim = { sql: 'DELETE FROM chat WHERE code = ? AND number < ?', values: [code, chat.dropBefore] };
  return [row, ...inserts(INTO.chat, code, chat.lines), trim];
}

function matchStatements({ id, status, expiresAt, head, log, claims }: MatchWrite): Statement[] {
  const row: Statement =
    head === undefined
      ? {
          sql: 'UPDATE matches SET status = ?2, expires_at = ?3 WHERE id = ?1 AND status <> ?2',
          values: [id, status, expiresAt],
        }
      : {
          sql: 'INSERT INTO matches VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET head = excluded.head',
          values: [id, status, expiresAt, head],
        };
  return [row, ...inserts(INTO.moves, id, log), ...inserts(INTO.claims, id, claims)];
}

function listOf(table: string, key: string, owner: string): Statement {
  return { sql: `SELECT text FROM ${table} WHERE ${key} = ? ORDER BY number`, values: [owner] };
}

function texts(rows: readonly Row[] = []): string[] {
  return rows.map(({ text }) => String(text));
}

async function migrate(
  thread: SqliteThread,
  { migrations = MIGRATIONS, mayMigrate = true }: SqliteOptions,
): Promise<void> {
  const [[row] = []] = await thread.run('read', [{ sql: 'SELECT user_version FROM pragma_user_version' }]);
  const version = Number(row?.user_version);
  checkVersion(version, migrations.length, mayMigrate);
  for (const [index, migration] of migrations.entries()) {
    if (index < version) continue;
    await thread.run(
      'write',
      [...migration, `PRAGMA user_version = ${index + 1}`].map((sql) => ({ sql })),
    );
  }
}

async function deleteDue(thread: SqliteThread, table: string, due: string, now: number): Promise<void> {
  const sql = `DELETE FROM ${table} WHERE rowid IN (SELECT rowid FROM ${table} WHERE ${due} LIMIT ${EXPIRY_SLICE})`;
  for (let deleted = EXPIRY_SLICE; deleted === EXPIRY_SLICE;) {
    const [, [row] = []] = await thread.run('write', [{ sql, values: [now] }, { sql: 'SELECT changes() AS count' }]);
    deleted = Number(row?.count);
  }
}

function storeOn(thread: SqliteThread): Store {
  return {
    async write(write) {
      await thread.run('write', [...tableStatements(write), ...(write.match ? matchStatements(write.match) : [])]);
    },
    async append({ code, revision, match, log }) {
      const held = { sql: ADVANCE, values: [revision + log.length, code, revision], mustChange: true };
      await thread.run('write', [held, ...inserts(INTO.moves, match, log)]);
    },
    async readTable(code) {
      const table = { sql: 'SELECT revision, body FROM tables WHERE code = ?', values: [code] };
      const [[row] = [], chat] = await thread.run('read', [table, listOf('chat', 'code', code)]);
      return row && { revision: Number(row.revision), body: String(row.body), chat: texts(chat) };
    },
    async readBody(code) {
      const [[row] = []] = await thread.run('read', [
        { sql: 'SELECT body FROM tables WHERE code = ?', values: [code] },
      ]);
      return row && String(row.body);
    },
    async readMatch(id) {
      const match = { sql: 'SELECT status, head FROM matches WHERE id = ?', values: [id] };
      const lists = [listOf('moves', 'match_id', id), listOf('claims', 'match_id', id)];
      const [[row] = [], log, claims] = await thread.run('read', [match, ...lists]);
      return (
        row && { status: row.status as MatchStatus, head: String(row.head), log: texts(log), claims: texts(claims) }
      );
    },
    async countTables() {
      const [[row] = []] = await thread.run('read', [{ sql: 'SELECT count(*) AS count FROM tables' }]);
      return Number(row?.count);
    },
    async listTables(after, limit) {
      const sql = `SELECT code, body, tables.expires_at, status FROM tables LEFT JOIN matches ON id = match_id
        WHERE code > ? ORDER BY code LIMIT ?`;
      const [rows = []] = await thread.run('read', [{ sql, values: [after, limit] }]);
      return rows.map(listedTable);
    },
    async deleteTable(code) {
      const unfinished = "status = 'playing' AND id IN (SELECT match_id FROM tables WHERE code = ?)";
      const [, , [row] = []] = await thread.run('write', [
        { sql: `DELETE FROM matches WHERE ${unfinished}`, values: [code] },
        { sql: 'DELETE FROM tables WHERE code = ?', values: [code] },
        { sql: 'SELECT changes() AS count' },
      ]);
      return row?.count === 1;
    },
    async expire(now) {
      await deleteDue(thread, 'tables', 'expires_at <= ?', now);
      const unused = 'id NOT IN (SELECT match_id FROM tables WHERE match_id IS NOT NULL)';
      await deleteDue(thread, 'matches', `expires_at <= ? AND ${unused}`, now);
    },
    async check() {
      await thread.run('write', [
        { sql: 'INSERT INTO probe VALUES (1, 1) ON CONFLICT DO UPDATE SET count = count + 1' },
      ]);
    },
    close: () => thread.close(),
  };
}

/** Opens, creates or migrates the database in a folder. */
export async function openSqlite(folder: string, options: SqliteOptions = {}): Promise<Store> {
  const file = join(folder, DATABASE_FILE);
  // It holds every hand and role, so only its owner may read it. SQLite gives its side files the same mode.
  await mkdir(folder, { recursive: true, mode: 0o700 });
  await open(file, 'wx', 0o600).then(
    (handle) => handle.close(),
    (error: NodeJS.ErrnoException) => {
      // Closing a file that is already there would drop the locks that SQLite holds on it in this process.
      if (error.code !== 'EEXIST') throw error;
    },
  );

  const pragmas = ['busy_timeout = 5000', FULL_FLUSH, 'journal_mode = WAL', 'synchronous = FULL', 'foreign_keys = ON'];
  if (options.maxBytes) pragmas.push(`max_page_count = ${Math.ceil(options.maxBytes / PAGE_BYTES)}`);
  const thread = new SqliteThread(file, pragmas);
  try {
    await migrate(thread, options);
  } catch (error) {
    await thread.close();
    throw error;
  }
  return storeOn(thread);
}
