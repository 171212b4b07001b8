import Database from 'libsql';
import type pg from 'pg';
import { MIGRATIONS } from '../store/sqlite-migrations.ts';
import { SERVER_NAME, withConnection } from '../store/postgres-pool.ts';

// Both databases have the same tables, so one format of backup, an SQLite file, serves both.

/** Each table after those that it refers to, with its columns in order. */
const COLUMNS: Readonly<Record<string, readonly ('text' | 'bigint')[]>> = {
  tables: ['text', 'bigint', 'bigint', 'text', 'text'],
  chat: ['text', 'bigint', 'text'],
  matches: ['text', 'text', 'bigint', 'text'],
  moves: ['text', 'bigint', 'text'],
  claims: ['text', 'bigint', 'text'],
};
const SLICE = 2000;

async function withFile(file: string, work: (database: Database.Database) => Promise<void>): Promise<void> {
  const database = new Database(file);
  await work(database).finally(() => database.close());
}

/** Whether a server is connected to the database, on any machine. */
export function isServed(url: string): Promise<boolean> {
  const sql = 'SELECT FROM pg_stat_activity WHERE datname = current_database() AND application_name = $1';
  return withConnection(url, async (client) => (await client.query(sql, [SERVER_NAME])).rows.length > 0);
}

/** Fills an empty SQLite file with the database as it is at one instant. */
export function copyOut(url: string, file: string): Promise<void> {
  return withConnection(url, (client) =>
    withFile(file, async (database) => {
      await client.query('BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY');
      database.exec(['BEGIN', ...MIGRATIONS.flat(), `PRAGMA user_version = ${MIGRATIONS.length}`].join(';'));
      for (const [table, columns] of Object.entries(COLUMNS)) {
        const insert = database.prepare(`INSERT INTO ${table} VALUES (${columns.map(() => '?').join()})`);
        await client.query(`DECLARE all_${table} CURSOR FOR SELECT * FROM ${table}`);
        for (let fetched = SLICE; fetched === SLICE;) {
          const { rows } = await client.query({ text: `FETCH ${SLICE} FROM all_${table}`, rowMode: 'array' });
          for (const row of rows) insert.run(row);
          fetched = rows.length;
        }
      }
      database.exec('COMMIT');
    }),
  );
}

async function insertAll(client: pg.Client, table: string, rows: Iterable<unknown[]>): Promise<void> {
  const columns = COLUMNS[table] ?? [];
  const sql = `INSERT INTO ${table} SELECT * FROM unnest(${columns.map((type, index) => `$${index + 1}::${type}[]`).join()})`;
  const slice: unknown[][] = [];
  const flush = async (): Promise<void> => {
    await client.query(
      sql,
      columns.map((_, index) => slice.map((row) => row[index])),
    );
    slice.length = 0;
  };
  for (const row of rows) if (slice.push(row) === SLICE) await flush();
  await flush();
}

/** Replaces all that the database holds with the contents of an SQLite file of this build's schema, or changes nothing. */
export function copyIn(file: string, url: string): Promise<void> {
  return withConnection(url, (client) =>
    withFile(file, async (database) => {
      await client.query(`BEGIN; TRUNCATE ${Object.keys(COLUMNS).join()}`);
      for (const table of Object.keys(COLUMNS)) {
        await insertAll(
          client,
          table,
          database.prepare(`SELECT * FROM ${table}`).raw().iterate() as Iterable<unknown[]>,
        );
      }
      await client.query('COMMIT');
    }),
  );
}
