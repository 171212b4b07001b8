import type { Migration } from './migration.ts';

/** Who runs the server and who is a member, what has been imposed on players, and the log of it all. */
export const club: Migration = async ({ db: { schema }, key, int, create }) => {
  const onePerPlayer = (name: string) =>
    schema
      .createTable(name)
      .addColumn('player_id', key, (it) => it.primaryKey().notNull().references('players.id').onDelete('cascade'))
      .addColumn('created_at', int, (it) => it.notNull());

  await create(onePerPlayer('bans').addColumn('reason', 'text', (it) => it.notNull()));
  await create(onePerPlayer('forced_names').addColumn('name', 'text', (it) => it.notNull()));
  await create(onePerPlayer('staff').addColumn('role', 'text', (it) => it.notNull()));
  await create(
    schema
      .createTable('operator_sessions')
      .addColumn('device_id', key, (it) => it.primaryKey().notNull().references('devices.id').onDelete('cascade'))
      .addColumn('player_id', key, (it) => it.notNull().references('staff.player_id').onDelete('cascade'))
      .addColumn('expires_at', int, (it) => it.notNull()),
  );
  await create(
    schema
      .createTable('admin_links')
      .addColumn('key', key, (it) => it.primaryKey().notNull())
      .addColumn('expires_at', int, (it) => it.notNull()),
  );
  await create(
    schema
      .createTable('invitations')
      .addColumn('id', key, (it) => it.primaryKey().notNull())
      .addColumn('key', key, (it) => it.notNull().unique())
      .addColumn('label', 'text', (it) => it.notNull())
      .addColumn('uses', 'integer', (it) => it.notNull())
      .addColumn('used', 'integer', (it) => it.notNull())
      .addColumn('created_at', int, (it) => it.notNull())
      .addColumn('expires_at', int, (it) => it.notNull())
      .addColumn('revoked_at', int),
  );
  await create(
    onePerPlayer('members').addColumn('invitation_id', key, (it) =>
      it.references('invitations.id').onDelete('set null'),
    ),
  );
  await create(
    schema
      .createTable('acts')
      .addColumn('id', key, (it) => it.primaryKey().notNull())
      .addColumn('done_at', int, (it) => it.notNull())
      .addColumn('type', 'text', (it) => it.notNull())
      .addColumn('role', 'text', (it) => it.notNull())
      .addColumn('actor_id', key, (it) => it.references('players.id').onDelete('set null'))
      .addColumn('detail', 'text', (it) => it.notNull()),
  );
  await schema.createIndex('acts_by_actor').on('acts').column('actor_id').execute();
  await create(
    schema
      .createTable('act_subjects')
      .addColumn('act_id', key, (it) => it.primaryKey().notNull().references('acts.id').onDelete('cascade'))
      .addColumn('player_id', key, (it) => it.notNull().references('players.id').onDelete('cascade'))
      .addColumn('detail', 'text', (it) => it.notNull()),
  );
  await schema.createIndex('act_subjects_by_player').on('act_subjects').column('player_id').execute();
};
