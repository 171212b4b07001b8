import type { Migration } from './migration.ts';

/** Tables and the logs of their matches. */
export const tables: Migration = async ({ db: { schema }, key, int, create }) => {
  const createList = (name: string, owner: string, type: typeof key | 'text', refersTo: string): Promise<void> =>
    create(
      schema
        .createTable(name)
        .addColumn(owner, type, (it) => it.notNull().references(refersTo).onDelete('cascade'))
        .addColumn('number', 'integer', (it) => it.notNull())
        .addColumn('text', 'text', (it) => it.notNull())
        .addPrimaryKeyConstraint(`${name}_pkey`, [owner, 'number']),
      'clustered',
    );

  await create(
    schema
      .createTable('tables')
      .addColumn('code', key, (it) => it.primaryKey())
      .addColumn('revision', int, (it) => it.notNull())
      .addColumn('expires_at', int, (it) => it.notNull())
      .addColumn('match_id', 'text')
      .addColumn('body', 'text', (it) => it.notNull()),
  );
  await createList('chat', 'code', key, 'tables.code');
  await create(
    schema
      .createTable('matches')
      .addColumn('id', 'text', (it) => it.primaryKey())
      .addColumn('status', 'text', (it) => it.notNull())
      .addColumn('expires_at', int, (it) => it.notNull())
      .addColumn('head', 'text', (it) => it.notNull()),
  );
  await createList('moves', 'match_id', 'text', 'matches.id');
  await createList('claims', 'match_id', 'text', 'matches.id');
  await schema.createIndex('tables_by_expiry').on('tables').column('expires_at').execute();
  await schema.createIndex('matches_by_expiry').on('matches').column('expires_at').execute();
  await create(
    schema
      .createTable('probe')
      .addColumn('id', 'integer', (it) => it.primaryKey())
      .addColumn('count', int, (it) => it.notNull()),
  );
};
