import type { Migration } from './migration.ts';

/** Events that wait for their consumers. */
export const outbox: Migration = async ({ db: { schema }, key, int, create }) => {
  await create(
    schema
      .createTable('outbox')
      .addColumn('id', key, (it) => it.primaryKey())
      .addColumn('consumer', 'text', (it) => it.notNull())
      .addColumn('event', 'text', (it) => it.notNull())
      .addColumn('due_at', int, (it) => it.notNull())
      .addColumn('attempts', 'integer', (it) => it.notNull()),
  );
  await schema.createIndex('outbox_by_due').on('outbox').columns(['consumer', 'due_at']).execute();
};
