import { sql } from 'kysely';
import type { Migration } from './migration.ts';

/** What the public list says of a table, and which matches were dealt at a listed one. */
export const listing: Migration = async ({ db: { schema }, key, int, create }) => {
  await schema.alterTable('tables').addColumn('listing', 'text').execute();
  await schema.alterTable('tables').addColumn('listed_until', int).execute();
  await schema
    .createIndex('tables_listed')
    .on('tables')
    .column('listed_until')
    .where('listed_until', 'is not', null)
    .execute();
  await schema
    .alterTable('match_seats')
    .addColumn('listed', 'integer', (it) => it.notNull().defaultTo(0))
    .execute();
  await schema
    .createIndex('match_seats_listed')
    .on('match_seats')
    .columns(['player_id', 'ended_at', 'match_id'])
    .where(sql.ref('listed'), '=', sql.lit(1))
    .execute();
  await create(
    schema
      .createTable('openings')
      .addColumn('game', key, (it) => it.primaryKey().notNull())
      .addColumn('count', int, (it) => it.notNull()),
  );
};
