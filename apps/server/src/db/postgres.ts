import { StoreError } from '../settings/store-error.ts';
import { Database } from './database.ts';
import type { Engine } from './engine.ts';
import { migrate, type MigrateOptions } from './migrate.ts';
import { causeOf, isPooled, PostgresPool, withConnection } from './postgres-pool.ts';
import { announce, serverName } from './postgres-servers.ts';

export interface PostgresOptions extends MigrateOptions {
  readonly isServer?: boolean;
}

/** Opens the database at a `postgres://` address, and makes or migrates its tables. A server must be able to write. */
export async function openPostgres(url: string, options: PostgresOptions = {}): Promise<Database> {
  const pooled = await withConnection(url, isPooled).catch((error: unknown) => {
    throw new StoreError('failed', causeOf(error));
  });
  const unhurried = new Database(new PostgresPool(url, { isPooled: pooled, isUnhurried: true }));
  await migrate(unhurried, options).finally(() => unhurried.close());

  const pool = new PostgresPool(url, { isPooled: pooled, name: options.isServer ? serverName(pooled) : undefined });
  if (!options.isServer) return new Database(pool);
  const leave = await announce(pool).catch(async (error: unknown) => {
    await pool.close();
    throw error;
  });
  return new Database({
    dialect: pool.dialect,
    batch: (statements) => pool.batch(statements),
    begin: () => pool.begin(),
    close: () => (leave(), pool.close()),
  } satisfies Engine);
}
