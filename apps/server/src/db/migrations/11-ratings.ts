import type { ColumnDefinitionBuilder } from 'kysely';
import type { Migration } from './migration.ts';

const needed = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();

/** The results of rated matches, the seasons, and the ratings that are worked out from them. */
export const ratings: Migration = async ({ db: { schema }, key, int, real, create }) => {
  await create(
    schema
      .createTable('entrants')
      .addColumn('id', key, (it) => it.primaryKey().notNull())
      .addColumn('game', key, needed)
      .addColumn('player_id', key, (it) => it.references('players.id').onDelete('set null')),
  );
  await schema.createIndex('entrants_by_player').unique().on('entrants').columns(['player_id', 'game']).execute();
  await create(
    schema
      .createTable('seasons')
      .addColumn('id', 'integer', (it) => it.primaryKey().notNull())
      .addColumn('name', 'text', (it) => it.notNull().unique())
      .addColumn('began_at', int, needed)
      .addColumn('ended_at', int),
  );
  await create(
    schema
      .createTable('rated_matches')
      .addColumn('match_id', key, (it) => it.primaryKey().notNull())
      .addColumn('game', key, needed)
      .addColumn('rules', 'text', needed)
      .addColumn('ended', 'text')
      .addColumn('ended_at', int)
      .addColumn('by_side', 'integer')
      .addColumn('season', 'integer')
      .addColumn('number', 'integer'),
  );
  await schema.createIndex('rated_matches_in_order').unique().on('rated_matches').columns(['game', 'number']).execute();
  await schema.createIndex('rated_matches_by_end').on('rated_matches').column('ended_at').execute();
  await create(
    schema
      .createTable('rated_seats')
      .addColumn('match_id', key, (it) => it.notNull().references('rated_matches.match_id').onDelete('cascade'))
      .addColumn('seat', 'integer', needed)
      .addColumn('entrant', key)
      .addColumn('forfeit', 'integer', needed)
      .addColumn('won', 'integer')
      .addColumn('score', real)
      .addColumn('role', 'text')
      .addColumn('rounds', 'text')
      .addPrimaryKeyConstraint('rated_seats_key', ['match_id', 'seat']),
    'clustered',
  );

  await create(
    schema
      .createTable('ladders')
      .addColumn('game', key, (it) => it.primaryKey().notNull())
      .addColumn('revision', 'integer', needed)
      .addColumn('rated', 'integer', needed)
      .addColumn('is_stale', 'integer', needed),
  );
  const ofSkill = (name: string) =>
    schema
      .createTable(name)
      .addColumn('game', key, needed)
      .addColumn('mu', real, needed)
      .addColumn('sigma', real, needed);
  await create(
    ofSkill('ratings')
      .addColumn('season', 'integer', needed)
      .addColumn('facet', key, needed)
      .addColumn('entrant', key, needed)
      .addColumn('played', 'integer', needed)
      .addColumn('won', 'integer', needed)
      .addPrimaryKeyConstraint('ratings_key', ['game', 'season', 'facet', 'entrant']),
    'clustered',
  );
  await schema.createIndex('ratings_by_entrant').on('ratings').column('entrant').execute();
  await create(
    ofSkill('rating_changes')
      .addColumn('entrant', key, needed)
      .addColumn('number', 'integer', needed)
      .addColumn('mu_before', real, needed)
      .addPrimaryKeyConstraint('rating_changes_key', ['game', 'entrant', 'number']),
    'clustered',
  );
  await create(
    ofSkill('role_edges').addColumn('name', key, needed).addPrimaryKeyConstraint('role_edges_key', ['game', 'name']),
    'clustered',
  );
};
