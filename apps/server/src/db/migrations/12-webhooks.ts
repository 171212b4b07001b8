import type { Migration } from './migration.ts';

/** When each webhook may next be posted to. */
export const webhooks: Migration = async ({ db: { schema }, key, int, create }) => {
  await create(
    schema
      .createTable('webhooks')
      .addColumn('key', key, (it) => it.primaryKey().notNull())
      .addColumn('free_at', int, (it) => it.notNull()),
  );
};
