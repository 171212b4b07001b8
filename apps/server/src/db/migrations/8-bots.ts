import type { Migration } from './migration.ts';

/** Players who have declared themselves bots. */
export const bots: Migration = async ({ db: { schema } }) => {
  await schema
    .alterTable('players')
    .addColumn('bot', 'integer', (it) => it.notNull().defaultTo(0))
    .execute();
};
