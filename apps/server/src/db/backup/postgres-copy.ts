// Both databases have the same tables, so one format of backup, an SQLite file, serves both. The tables are read off the
// migrations, so a new one is carried with no change here.
import type pg from 'pg';
import { Database } from '../database.ts';
import { type Row, rowsOf } from '../engine.ts';
import { migrate } from '../migrate.ts';
import { withConnection } from '../postgres-pool.ts';
import { type Beats, hasServerSince } from '../postgres-servers.ts';
import { SqliteThread } from '../sqlite-thread.ts';
import { OperatorError, withDraftFile } from './database-file.ts';

interface Shape {
  readonly name: string;
  readonly columns: readonly string[];
  /** The columns of the primary key. */
  readonly key: readonly string[];
}

const SLICE = 2000;
/** The role may have a limit that suits a server's statements. */
const UNHURRIED = 'SET LOCAL statement_timeout = 0';

export function stillServed(): OperatorError {
  return new OperatorError('A server is using the PostgreSQL of DATABASE_URL. Stop them all first.');
}

function quote(name: string): string {
  return `"${name.replaceAll('"', '""')}"`;
}

function blanks(items: readonly unknown[]): string {
  return items.map(() => '?').join();
}

async function select(db: Database, sql: string, parameters: readonly unknown[] = []): Promise<readonly Row[]> {
  return rowsOf((await db.batch([{ sql, parameters }]))[0]);
}

/** In the order in which they were created, so each comes after those that it refers to. `probe` is no data. */
async function shapesIn(db: Database): Promise<Shape[]> {
  const namesOf = async (sql: string, ...parameters: string[]): Promise<string[]> =>
    (await select(db, sql, parameters)).map(({ name }) => String(name));
  const tables = await namesOf(
    "select name from sqlite_schema where type = 'table' and name <> 'probe' and name not glob 'sqlite_*' order by rowid",
  );
  return Promise.all(
    tables.map(async (name) => ({
      name,
      columns: await namesOf('select name from pragma_table_info(?)', name),
      key: await namesOf('select name from pragma_table_info(?) where pk > 0 order by pk', name),
    })),
  );
}

/** The same of an empty database. A file that is restored may have other tables, which name nothing of ours. */
async function ourShapes(): Promise<Shape[]> {
  const db = new Database(new SqliteThread(':memory:', []));
  return migrate(db, {})
    .then(() => shapesIn(db))
    .finally(() => db.close());
}

/** Fills an empty SQLite file with the database as it is at one instant. */
export function copyOut(url: string, file: string): Promise<void> {
  return withConnection(url, (client) =>
    withDraftFile(file, async (db) => {
      await migrate(db, {});
      await client.query(`BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; ${UNHURRIED}`);
      for (const { name, columns } of await shapesIn(db)) {
        const sql = `insert into ${quote(name)} values (${blanks(columns)})`;
        await client.query(`DECLARE copied CURSOR FOR SELECT ${columns.map(quote).join()} FROM ${quote(name)}`);
        for (let fetched = SLICE; fetched === SLICE;) {
          const { rows } = await client.query<unknown[]>({ text: `FETCH ${SLICE} FROM copied`, rowMode: 'array' });
          await db.batch(rows.map((parameters) => ({ sql, parameters })));
          fetched = rows.length;
        }
        await client.query('CLOSE copied');
      }
      // A pooler would have to drop a connection that was left in a transaction.
      await client.query('COMMIT');
    }),
  );
}

async function insertAll(client: pg.Client, db: Database, { name, key }: Shape): Promise<void> {
  const [table, order] = [quote(name), key.map(quote).join()];
  const insert = `INSERT INTO ${table} SELECT * FROM json_populate_recordset(NULL::${table}, $1)`;
  for (let after: unknown[] | undefined = []; after;) {
    const where: string = after.length > 0 ? `where (${order}) > (${blanks(key)})` : '';
    const rows = await select(db, `select * from ${table} ${where} order by ${order} limit ${SLICE}`, after);
    await client.query(insert, [JSON.stringify(rows)]);
    const last: Row | undefined = rows[SLICE - 1];
    after = last && key.map((column) => last[column]);
  }
}

/** Replaces all that the database holds with the contents of an SQLite file of this build's schema, or changes nothing. */
export function copyIn(file: string, url: string, stopped: Beats): Promise<void> {
  return withConnection(url, (client) =>
    withDraftFile(file, async (db) => {
      const shapes = await ourShapes();
      await client.query(`BEGIN; ${UNHURRIED}; TRUNCATE ${shapes.map(({ name }) => quote(name)).join()}`);
      // A server that starts from here on waits for the tables' locks, and reads only what is restored.
      if (await hasServerSince(client, stopped)) throw stillServed();
      for (const shape of shapes) await insertAll(client, db, shape);
      await client.query('COMMIT');
    }),
  );
}
