import type { Migration } from './migration.ts';

/** When a table must be woken, whom it waits for, and when no server was running. */
export const turns: Migration = async ({ db: { schema }, int, create }) => {
  await schema.alterTable('tables').addColumn('due_at', int).execute();
  await schema.alterTable('tables').addColumn('turn_ends_at', int).execute();
  await schema.alterTable('tables').addColumn('turn_revision', int).execute();
  await schema.alterTable('places').addColumn('turn', int).execute();
  await schema.createIndex('tables_by_due').on('tables').column('due_at').where('due_at', 'is not', null).execute();
  await create(
    schema
      .createTable('uptime')
      .addColumn('began_at', int, (it) => it.primaryKey().notNull())
      .addColumn('seen_at', int, (it) => it.notNull()),
  );
};
