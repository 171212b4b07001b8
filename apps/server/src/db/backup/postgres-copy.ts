import type pg from 'pg';
import { withConnection } from '../postgres-pool.ts';
import { type Beats, hasServerSince } from '../postgres-servers.ts';
import { MIGRATIONS } from '../sqlite-migrations.ts';
import type { SqliteThread } from '../sqlite-thread.ts';
import { OperatorError, withThread } from './database-file.ts';

// Both databases have the same tables, so one format of backup, an SQLite file, serves both.

type Values = (string | number | null)[];

interface Shape {
  readonly name: string;
  /** The columns of the primary key, which come first. */
  readonly key: readonly string[];
  readonly types: readonly ('text' | 'bigint')[];
}

/** Each table after those that it refers to. */
const TABLES: readonly Shape[] = [
  { name: 'tables', key: ['code'], types: ['text', 'bigint', 'bigint', 'text', 'text'] },
  { name: 'chat', key: ['code', 'number'], types: ['text', 'bigint', 'text'] },
  { name: 'matches', key: ['id'], types: ['text', 'text', 'bigint', 'text'] },
  { name: 'moves', key: ['match_id', 'number'], types: ['text', 'bigint', 'text'] },
  { name: 'claims', key: ['match_id', 'number'], types: ['text', 'bigint', 'text'] },
];
const SLICE = 2000;
/** The role may have a limit that suits a server's statements. */
const UNHURRIED = 'SET LOCAL statement_timeout = 0';

export function stillServed(): OperatorError {
  return new OperatorError('A server is using the PostgreSQL of DATABASE_URL. Stop them all first.');
}

function blanks(items: readonly unknown[]): string {
  return items.map(() => '?').join();
}

/** Fills an empty SQLite file with the database as it is at one instant. */
export function copyOut(url: string, file: string): Promise<void> {
  return withConnection(url, (client) =>
    withThread(file, async (thread) => {
      await client.query(`BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; ${UNHURRIED}`);
      const schema = [...MIGRATIONS.flat(), `PRAGMA user_version = ${MIGRATIONS.length}`].map((sql) => ({ sql }));
      await thread.run('write', schema);
      for (const { name, types } of TABLES) {
        const sql = `INSERT INTO ${name} VALUES (${blanks(types)})`;
        await client.query(`DECLARE all_${name} CURSOR FOR SELECT * FROM ${name}`);
        for (let fetched = SLICE; fetched === SLICE;) {
          const { rows } = await client.query<Values>({ text: `FETCH ${SLICE} FROM all_${name}`, rowMode: 'array' });
          const inserts = rows.map((values) => ({ sql, values }));
          await thread.run('write', inserts);
          fetched = rows.length;
        }
      }
      // A pooler would have to drop a connection that was left in a transaction.
      await client.query('COMMIT');
    }),
  );
}

async function insertAll(client: pg.Client, thread: SqliteThread, { name, key, types }: Shape): Promise<void> {
  const insert = `INSERT INTO ${name} SELECT * FROM unnest(${types.map((type, index) => `$${index + 1}::${type}[]`).join()})`;
  for (let after: Values | undefined = []; after;) {
    const where = after.length > 0 ? `WHERE (${key.join()}) > (${blanks(key)})` : '';
    const sql = `SELECT * FROM ${name} ${where} ORDER BY ${key.join()} LIMIT ${SLICE}`;
    const [found = []] = await thread.run('read', [{ sql, values: after }]);
    const rows: Values[] = found.map((row) => Object.values(row) as Values);
    const columns = types.map((_, index) => rows.map((row) => row[index]));
    await client.query(insert, columns);
    after = rows[SLICE - 1]?.slice(0, key.length);
  }
}

/** Replaces all that the database holds with the contents of an SQLite file of this build's schema, or changes nothing. */
export function copyIn(file: string, url: string, stopped: Beats): Promise<void> {
  return withConnection(url, (client) =>
    withThread(file, async (thread) => {
      await client.query(`BEGIN; ${UNHURRIED}; TRUNCATE ${TABLES.map(({ name }) => name).join()}`);
      // A server that starts from here on waits for the tables' locks, and reads only what is restored.
      if (await hasServerSince(client, stopped)) throw stillServed();
      for (const table of TABLES) await insertAll(client, thread, table);
      await client.query('COMMIT');
    }),
  );
}
