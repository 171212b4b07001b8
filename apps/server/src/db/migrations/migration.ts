import { type CreateTableBuilder, type Expression, type Kysely, sql } from 'kysely';
import type { Dialect } from '../engine.ts';

/** The tables of the moment, which no type describes: `Schema` is only true of the last migration. */
export type AnyTables = Kysely<Record<string, Record<string, string | number | null>>>;

/** A migration's transaction, and the few words in which the two databases differ. */
export interface Migrating {
  readonly db: AnyTables;
  /** Text that sorts by its bytes, for keys. */
  readonly key: Expression<unknown>;
  /** A whole number of 64 bits. */
  readonly int: 'integer' | 'bigint';
  /** A number with a fraction. */
  readonly real: 'real' | 'double precision';
  /** `clustered` keeps the rows in the order of their key, which suits many small ones. */
  readonly create: (table: CreateTableBuilder<string, string>, layout?: 'clustered') => Promise<void>;
}

/**
 * One step of the chain. A released one never changes, and so imports nothing that may. A table refers only to tables
 * that were created before it, which is the order in which a backup copies them.
 */
export type Migration = (migrating: Migrating) => Promise<void>;

export function migrating(db: AnyTables, dialect: Dialect): Migrating {
  if (dialect === 'postgres')
    return { db, key: sql`text collate "C"`, int: 'bigint', real: 'double precision', create: (it) => it.execute() };
  return {
    db,
    key: sql`text`,
    int: 'integer',
    real: 'real',
    create: (table, layout) => table.modifyEnd(layout ? sql`strict, without rowid` : sql`strict`).execute(),
  };
}
