import * as z from 'zod';
import { inParts } from '../database.ts';
import type { AnyTables, Migrating, Migration } from './migration.ts';

const PAGE = 500;

const person = z.object({
  id: z.int(),
  name: z.string(),
  key: z.string().nullable(),
  vacatedBy: z.int().optional(),
});
const record = z.object({
  choices: z.object({ game: z.string() }),
  seats: z.array(person),
  watchers: z.array(person),
});

/** Undefined for a damaged record, which stays as it is and gets no places. */
function parse(text: unknown): z.infer<typeof record> | undefined {
  try {
    return record.parse(JSON.parse(String(text)));
  } catch {
    return undefined;
  }
}

/** Copies what is searched out of the next page of records. Returns the last code that it read. */
async function fillPage(db: AnyTables, after: string): Promise<string | undefined> {
  const rows = await db
    .selectFrom('tables')
    .select(['code', 'record'])
    .where('code', '>', after)
    .orderBy('code')
    .limit(PAGE)
    .execute();
  const tables = rows.flatMap((row) => {
    const parsed = parse(row.record);
    return parsed ? [{ code: String(row.code), ...parsed }] : [];
  });
  const people = tables.flatMap(({ code, seats, watchers }) =>
    [...seats, ...watchers].flatMap(({ id, name, key }, index) =>
      key === null ? [] : [{ code, person: id, name, key, seat: index < seats.length ? index : null }],
    ),
  );
  for (const part of inParts(people)) {
    const places = part.map(({ key: _key, ...place }) => place);
    const tickets = part.map(({ key, code, person }) => ({ key, code, person }));
    await db
      .insertInto('places')
      .values(places)
      .onConflict((row) => row.doNothing())
      .execute();
    await db
      .insertInto('tickets')
      .values(tickets)
      .onConflict((row) => row.doNothing())
      .execute();
  }

  const alike = new Map<string, { game: string; bots: number; codes: string[] }>();
  for (const { code, choices, seats } of tables) {
    const bots = seats.filter(({ key, vacatedBy }) => key === null && vacatedBy === undefined).length;
    const group = alike.get(`${bots} ${choices.game}`) ?? { game: choices.game, bots, codes: [] };
    group.codes.push(code);
    alike.set(`${bots} ${choices.game}`, group);
  }
  for (const { codes, ...columns } of alike.values())
    await db.updateTable('tables').set(columns).where('code', 'in', codes).execute();
  return rows.length === PAGE ? String(rows.at(-1)?.code) : undefined;
}

/** What a player signs in with, other than a device's token. */
async function addWaysIn({ db: { schema }, key, int, create }: Migrating): Promise<void> {
  await create(
    schema
      .createTable('links')
      .addColumn('player_id', key, (it) => it.notNull().references('players.id').onDelete('cascade'))
      .addColumn('source', key, (it) => it.notNull())
      .addColumn('key', key, (it) => it.notNull().unique())
      .addColumn('created_at', int, (it) => it.notNull())
      .addColumn('expires_at', int)
      .addPrimaryKeyConstraint('links_pkey', ['player_id', 'source']),
    'clustered',
  );
  await create(
    schema
      .createTable('passkeys')
      .addColumn('id', key, (it) => it.primaryKey())
      .addColumn('player_id', key, (it) => it.notNull().references('players.id').onDelete('cascade'))
      .addColumn('credential', key, (it) => it.notNull().unique())
      .addColumn('public_key', 'text', (it) => it.notNull())
      .addColumn('counter', int, (it) => it.notNull())
      .addColumn('host', 'text', (it) => it.notNull())
      .addColumn('label', 'text', (it) => it.notNull())
      .addColumn('created_at', int, (it) => it.notNull())
      .addColumn('used_at', int),
  );
  await schema.createIndex('passkeys_by_player').on('passkeys').column('player_id').execute();
  await create(
    schema
      .createTable('challenges')
      .addColumn('key', key, (it) => it.primaryKey())
      .addColumn('purpose', 'text', (it) => it.notNull())
      .addColumn('expires_at', int, (it) => it.notNull()),
    'clustered',
  );
  await schema.createIndex('challenges_by_expiry').on('challenges').column('expires_at').execute();
  await create(
    schema
      .createTable('site')
      .addColumn('name', key, (it) => it.primaryKey())
      .addColumn('value', 'text', (it) => it.notNull()),
  );
}

/** Players and their devices, and who is at which table, as rows. */
export const places: Migration = async (migrating) => {
  const { db, key, int, create } = migrating;
  const { schema } = db;
  // The new name also stops a process of an older build, which would seat people without giving them a place.
  await schema.alterTable('tables').renameColumn('body', 'record').execute();
  await schema.alterTable('tables').addColumn('game', 'text').execute();
  await schema
    .alterTable('tables')
    .addColumn('bots', 'integer', (it) => it.notNull().defaultTo(0))
    .execute();
  await schema.createIndex('tables_by_match').on('tables').column('match_id').execute();

  await create(
    schema
      .createTable('players')
      .addColumn('id', key, (it) => it.primaryKey())
      .addColumn('name', 'text', (it) => it.notNull())
      .addColumn('created_at', int, (it) => it.notNull())
      .addColumn('seen_at', int, (it) => it.notNull().defaultTo(0))
      .addColumn('expires_at', int, (it) => it.notNull()),
    'clustered',
  );
  await schema.createIndex('players_by_expiry').on('players').column('expires_at').execute();
  await create(
    schema
      .createTable('devices')
      .addColumn('id', key, (it) => it.primaryKey())
      .addColumn('player_id', key, (it) => it.notNull().references('players.id').onDelete('cascade'))
      .addColumn('key', key, (it) => it.notNull().unique())
      .addColumn('label', 'text', (it) => it.notNull())
      .addColumn('created_at', int, (it) => it.notNull())
      .addColumn('seen_at', int, (it) => it.notNull()),
    'clustered',
  );
  await schema.createIndex('devices_by_player').on('devices').column('player_id').execute();
  await addWaysIn(migrating);

  await create(
    schema
      .createTable('places')
      .addColumn('code', key, (it) => it.notNull().references('tables.code').onDelete('cascade'))
      .addColumn('person', 'integer', (it) => it.notNull())
      .addColumn('name', 'text', (it) => it.notNull())
      .addColumn('seat', 'integer')
      .addColumn('player_id', key, (it) => it.references('players.id').onDelete('set null'))
      .addColumn('joined_at', int, (it) => it.notNull().defaultTo(0))
      .addPrimaryKeyConstraint('places_pkey', ['code', 'person']),
    'clustered',
  );
  await schema.createIndex('places_by_player').on('places').columns(['player_id', 'code']).unique().execute();
  await create(
    schema
      .createTable('former_places')
      .addColumn('code', key, (it) => it.notNull().references('tables.code').onDelete('cascade'))
      .addColumn('person', 'integer', (it) => it.notNull())
      .addColumn('player_id', key, (it) => it.notNull().references('players.id').onDelete('cascade'))
      .addPrimaryKeyConstraint('former_places_pkey', ['code', 'person']),
    'clustered',
  );
  await schema.createIndex('former_places_by_player').on('former_places').column('player_id').execute();
  await create(
    schema
      .createTable('tickets')
      .addColumn('code', key, (it) => it.notNull())
      .addColumn('key', key, (it) => it.notNull())
      .addColumn('person', 'integer', (it) => it.notNull())
      .addColumn('device_id', key, (it) => it.references('devices.id').onDelete('cascade'))
      .addPrimaryKeyConstraint('tickets_pkey', ['code', 'key'])
      .addForeignKeyConstraint('tickets_place', ['code', 'person'], 'places', ['code', 'person'], (it) =>
        it.onDelete('cascade'),
      ),
    'clustered',
  );
  await schema.createIndex('tickets_by_device').on('tickets').column('device_id').execute();

  for (let after: string | undefined = ''; after !== undefined;) after = await fillPage(db, after);
};
