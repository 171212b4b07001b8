import type { Migration } from './migration.ts';

/** The server's keys for Web Push, the devices that have asked for it, and what each was last told. */
export const push: Migration = async ({ db: { schema }, key, int, create }) => {
  await create(
    schema
      .createTable('push_keys')
      .addColumn('id', 'integer', (it) => it.primaryKey().notNull())
      .addColumn('public_key', 'text', (it) => it.notNull())
      .addColumn('private_key', 'text', (it) => it.notNull()),
  );
  await create(
    schema
      .createTable('subscriptions')
      .addColumn('device_id', key, (it) => it.primaryKey().references('devices.id').onDelete('cascade'))
      .addColumn('endpoint', key, (it) => it.notNull())
      .addColumn('p256dh', 'text', (it) => it.notNull())
      .addColumn('auth', key, (it) => it.notNull())
      .addColumn('language', 'text', (it) => it.notNull())
      .addColumn('kinds', 'text', (it) => it.notNull())
      .addColumn('site', 'text', (it) => it.notNull())
      .addColumn('created_at', int, (it) => it.notNull()),
  );
  await schema.createIndex('subscriptions_by_auth').on('subscriptions').column('auth').execute();
  await create(
    schema
      .createTable('notices')
      .addColumn('device_id', key, (it) => it.notNull().references('subscriptions.device_id').onDelete('cascade'))
      .addColumn('code', key, (it) => it.notNull().references('tables.code').onDelete('cascade'))
      .addColumn('kind', key, (it) => it.notNull())
      .addColumn('occasion', 'text', (it) => it.notNull())
      .addColumn('sent', 'integer', (it) => it.notNull())
      .addPrimaryKeyConstraint('notices_key', ['device_id', 'code', 'kind']),
    'clustered',
  );
  await schema.createIndex('notices_by_code').on('notices').column('code').execute();
};
