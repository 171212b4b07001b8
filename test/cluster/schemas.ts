// What a database is made of, and what it holds, in a form that can be compared.
import type { Storage } from '../../apps/server/src/admin/index.ts';
import type { Database } from '../../apps/server/src/db/database.ts';
import { rowsOf } from '../../apps/server/src/db/engine.ts';
import { openDatabase } from '../../apps/server/src/db/open.ts';

/** Each database keeps these in its own way, and they are no data. */
const BOOKKEEPING = new Set(['probe', 'schema_version']);

const SQLITE_TABLES =
  "from pragma_table_list as t, %s where t.schema = 'main' and t.name not glob 'sqlite_*' order by 1, 2, 3";
const DETAILS = {
  sqlite: [
    [
      't.name, c.cid, c.name as name2, lower(c.type), c."notnull", c.dflt_value, c.pk, t.wr, t.strict',
      'pragma_table_info(t.name) as c',
    ],
    [
      't.name, i.name as name2, c.seqno, c.name as name3, i."unique", i.partial',
      'pragma_index_list(t.name) as i, pragma_index_info(i.name) as c',
    ],
    ['t.name, k."from", k."table", k.on_delete', 'pragma_foreign_key_list(t.name) as k'],
  ].map(([columns, source]) => `select ${columns} ${SQLITE_TABLES.replace('%s', source)}`),
  postgres: [
    `select table_name, ordinal_position, column_name, data_type, is_nullable, column_default, collation_name
      from information_schema.columns where table_schema = 'public' order by 1, 2`,
    "select indexdef from pg_indexes where schemaname = 'public' order by 1",
    `select conrelid::regclass::text, pg_get_constraintdef(oid) from pg_constraint
      where connamespace = 'public'::regnamespace order by 1, 2`,
  ],
};

async function reading<Value>(storage: Storage, read: (db: Database) => Promise<Value>): Promise<Value> {
  const db = await openDatabase(storage, 'command');
  return read(db).finally(() => db.close());
}

async function tablesIn(db: Database) {
  return (await db.introspection.getTables()).filter(({ name }) => !BOOKKEEPING.has(name));
}

/** Every column, index and key, in that database's own words. */
export function schemaOf(storage: Storage): Promise<unknown> {
  return reading(storage, async (db) => (await db.batch(DETAILS[db.dialect].map((sql) => ({ sql })))).map(rowsOf));
}

export function columnsOf(storage: Storage): Promise<Record<string, string[]>> {
  return reading(storage, async (db) =>
    Object.fromEntries(
      (await tablesIn(db)).map(({ name, columns }) => [
        name,
        columns.map((column) => `${column.name}${column.isNullable ? '?' : ''}`).sort(),
      ]),
    ),
  );
}

export function rowsIn(storage: Storage): Promise<Record<string, string[]>> {
  return reading(storage, async (db) => {
    const tables: Record<string, string[]> = {};
    for (const { name } of await tablesIn(db)) {
      const rows = rowsOf((await db.batch([{ sql: `select * from ${name}` }]))[0]);
      tables[name] = rows.map((row) => JSON.stringify(row)).sort();
    }
    return tables;
  });
}
