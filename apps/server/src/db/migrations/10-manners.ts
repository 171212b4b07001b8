import type { Migration } from './migration.ts';

/** Whom players have blocked, what they have reported, and which seats have changed hands. */
export const manners: Migration = async ({ db: { schema }, key, int, create }) => {
  await create(
    schema
      .createTable('blocks')
      .addColumn('player_id', key, (it) => it.notNull().references('players.id').onDelete('cascade'))
      .addColumn('blocked_id', key, (it) => it.notNull().references('players.id').onDelete('cascade'))
      .addColumn('id', key, (it) => it.notNull())
      .addColumn('name', 'text', (it) => it.notNull())
      .addColumn('created_at', int, (it) => it.notNull())
      .addPrimaryKeyConstraint('blocks_key', ['player_id', 'blocked_id']),
    'clustered',
  );
  await schema.createIndex('blocks_by_blocked').on('blocks').column('blocked_id').execute();

  await create(
    schema
      .createTable('reports')
      .addColumn('id', key, (it) => it.primaryKey().notNull())
      .addColumn('created_at', int, (it) => it.notNull())
      .addColumn('reporter_id', key, (it) => it.references('players.id').onDelete('set null'))
      .addColumn('player_id', key, (it) => it.references('players.id').onDelete('cascade'))
      .addColumn('code', key, (it) => it.notNull())
      .addColumn('person', 'integer', (it) => it.notNull())
      .addColumn('name', 'text', (it) => it.notNull())
      .addColumn('line', 'integer')
      .addColumn('closed_at', int),
  );
  await schema.createIndex('reports_by_date').on('reports').columns(['created_at', 'id']).execute();
  await schema.createIndex('reports_by_reporter').on('reports').column('reporter_id').execute();
  await schema.createIndex('reports_by_player').on('reports').column('player_id').execute();
  await create(
    schema
      .createTable('report_lines')
      .addColumn('report_id', key, (it) => it.notNull().references('reports.id').onDelete('cascade'))
      .addColumn('number', 'integer', (it) => it.notNull())
      .addColumn('player_id', key, (it) => it.references('players.id').onDelete('cascade'))
      .addColumn('name', 'text', (it) => it.notNull())
      .addColumn('text', 'text', (it) => it.notNull())
      .addColumn('watching', 'integer', (it) => it.notNull())
      .addColumn('held_for', key)
      .addPrimaryKeyConstraint('report_lines_key', ['report_id', 'number']),
  );
  await schema.createIndex('report_lines_by_player').on('report_lines').column('player_id').execute();

  await schema.alterTable('match_seats').addColumn('handed_after', 'integer').execute();
};
