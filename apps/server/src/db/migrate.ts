import { sql } from 'kysely';
import { StoreError } from '../settings/store-error.ts';
import type { Database, Queries } from './database.ts';
import type { Dialect } from './engine.ts';
import { MIGRATIONS } from './migrations/index.ts';
import { type AnyTables, migrating, type Migration } from './migrations/migration.ts';

export interface MigrateOptions {
  readonly migrations?: readonly Migration[];
  /** False for a command, which may share the database with a server of an older build. */
  readonly mayMigrate?: boolean;
}

/** Any number will do, as long as every process takes the same. */
const LOCK = 0x46_47_4f_4c;

/** Where each database keeps its version. Older builds look there too, and so refuse one that is too new for them. */
const VERSION: Record<Dialect, { prepare: string[]; read: string; write(version: number): string }> = {
  sqlite: {
    prepare: [],
    read: 'select user_version as version from pragma_user_version',
    write: (version) => `pragma user_version = ${version}`,
  },
  postgres: {
    prepare: [
      'set local statement_timeout = 0',
      `select pg_advisory_xact_lock(${LOCK})`,
      'create table if not exists schema_version (version integer primary key)',
    ],
    read: 'select count(*) as version from schema_version',
    write: (version) => `insert into schema_version values (${version})`,
  },
};

/** Brings the schema up to date in one transaction, so a failure or a kill leaves it as it was. Processes take turns. */
export async function migrate(
  db: Database,
  { migrations = MIGRATIONS, mayMigrate = true }: MigrateOptions,
): Promise<void> {
  const place = VERSION[db.dialect];
  await db.transaction().execute(async (queries: Queries) => {
    for (const text of place.prepare) await sql.raw(text).execute(queries);
    const version = (await sql.raw<{ version: number }>(place.read).execute(queries)).rows[0]?.version ?? 0;
    if (version > migrations.length)
      throw new StoreError(
        'failed',
        `a newer build wrote it (schema ${version}; this build knows ${migrations.length})`,
      );
    if (version < migrations.length && !mayMigrate)
      throw new StoreError('failed', 'an older build wrote the database; start the server of this one first');
    for (const [index, migration] of [...migrations.entries()].slice(version)) {
      await migration(migrating(queries as unknown as AnyTables, db.dialect));
      await sql.raw(place.write(index + 1)).execute(queries);
    }
  });
}
