import { sql } from 'kysely';
import * as z from 'zod';
import { inParts } from '../database.ts';
import type { AnyTables, Migration } from './migration.ts';

const PAGE = 500;

const person = z.object({
  id: z.int(),
  name: z.string(),
  bot: z.string().nullable(),
  heir: z.boolean(),
  vacatedBy: z.int().optional(),
});
const record = z.object({
  seats: z.array(person),
  watchers: z.array(person),
  sitting: z.object({
    marks: z.array(z.array(z.string().nullable())),
    standIns: z.array(z.object({ seat: z.int(), moves: z.tuple([z.int(), z.int()]) })).default([]),
  }),
});

type Person = z.infer<typeof person>;
type Record = z.infer<typeof record>;

/** Undefined for a damaged record, which stays as it is. */
function parse(text: unknown): Record | undefined {
  try {
    return record.parse(JSON.parse(String(text)));
  } catch {
    return undefined;
  }
}

/** Who was dealt the seat that this person, heir or vacancy now has. */
function dealtTo({ watchers }: Record, { id, bot, heir, vacatedBy }: Person) {
  if (vacatedBy !== undefined) {
    const isWatching = watchers.some((watcher) => watcher.id === vacatedBy);
    return { taken_by: isWatching ? 'person' : 'unknown', bot: null, person: isWatching ? vacatedBy : null };
  }
  if (heir) return { taken_by: 'person', bot: null, person: null };
  return bot === null ? { taken_by: 'person', bot, person: id } : { taken_by: 'bot', bot, person: null };
}

/** What only the table knows of a match that has ended. When an heir took over is not among it. */
function notesOf({ seats, sitting: { marks, standIns } }: Record): string {
  const standInMoves = marks.map((_, seat) =>
    seats[seat]?.heir && seats[seat].vacatedBy === undefined
      ? null
      : standIns.reduce((sum, span) => (span.seat === seat ? sum + span.moves[1] - span.moves[0] : sum), 0),
  );
  return JSON.stringify({ marks, standInMoves });
}

/** Gives seats to the matches that the next page of tables show. Returns the last code that it read. */
async function fillPage(db: AnyTables, after: string): Promise<string | undefined> {
  const rows = await db
    .selectFrom('tables')
    .innerJoin('matches', 'matches.id', 'tables.match_id')
    .select(['tables.code', 'tables.record', 'matches.id', 'matches.status'])
    .where('tables.code', '>', after)
    .orderBy('tables.code')
    .limit(PAGE)
    .execute();
  const shown = rows.flatMap(({ id, status, record: text }) => {
    const table = parse(text);
    return table ? [{ match_id: String(id), status, table }] : [];
  });
  const seats = shown.flatMap(({ match_id, table }) =>
    table.seats
      .slice(0, table.sitting.marks.length)
      .map((seated, seat) => ({ match_id, seat, name: seated.name, ...dealtTo(table, seated) })),
  );
  const finished = shown.flatMap(({ match_id, status, table }) =>
    status === 'over' ? [{ match_id, problem: 'waiting', notes: notesOf(table) }] : [],
  );
  for (const [name, values] of [['match_seats', seats] as const, ['unscored', finished] as const]) {
    for (const part of inParts<(typeof values)[number]>(values)) {
      await db
        .insertInto(name)
        .values(part)
        .onConflict((row) => row.doNothing())
        .execute();
    }
  }
  return rows.length === PAGE ? String(rows.at(-1)?.code) : undefined;
}

/** Results, and who had which seat. It replays nothing: the server scores the matches in `unscored` once it is up. */
export const results: Migration = async ({ db, key, int, real, create }) => {
  const { schema } = db;
  const ofMatch = (name: string) =>
    schema
      .createTable(name)
      .addColumn('match_id', 'text', (it) => it.notNull().references('matches.id').onDelete('cascade'));

  await schema.alterTable('matches').addColumn('dealt_at', int).execute();
  await create(
    ofMatch('results')
      .addColumn('game', 'text', (it) => it.notNull())
      .addColumn('version', 'integer', (it) => it.notNull())
      .addColumn('options', 'text', (it) => it.notNull())
      .addColumn('variant', 'text', (it) => it.notNull())
      .addColumn('mods', 'text', (it) => it.notNull())
      .addColumn('seats', 'integer', (it) => it.notNull())
      .addColumn('scores', 'text', (it) => it.notNull())
      .addColumn('ended', 'text', (it) => it.notNull())
      .addColumn('ended_at', int, (it) => it.notNull())
      .addPrimaryKeyConstraint('results_pkey', ['match_id']),
    'clustered',
  );
  await schema.createIndex('results_by_end').on('results').columns(['ended_at', 'match_id']).execute();

  await create(
    ofMatch('match_seats')
      .addColumn('seat', 'integer', (it) => it.notNull())
      .addColumn('name', 'text', (it) => it.notNull())
      .addColumn('taken_by', 'text', (it) => it.notNull())
      .addColumn('bot', 'text')
      .addColumn('person', 'integer')
      .addColumn('player_id', key, (it) => it.references('players.id').onDelete('set null'))
      .addColumn('left_after', 'integer')
      .addColumn('ended_at', int)
      .addColumn('role', 'text')
      .addColumn('rounds', 'text')
      .addColumn('score', real)
      .addColumn('won', 'integer')
      .addColumn('moves', 'integer')
      .addColumn('stand_in_moves', 'integer')
      .addColumn('claims', 'integer')
      .addColumn('lies', 'integer')
      .addColumn('believed', 'integer')
      .addColumn('doubted', 'integer')
      .addPrimaryKeyConstraint('match_seats_pkey', ['match_id', 'seat']),
    'clustered',
  );
  await schema
    .createIndex('match_seats_by_player')
    .on('match_seats')
    .columns(['player_id', 'ended_at', 'match_id'])
    .where('player_id', 'is not', null)
    .execute();

  await create(
    ofMatch('unscored')
      .addColumn('problem', 'text', (it) => it.notNull())
      .addColumn('notes', 'text')
      .addPrimaryKeyConstraint('unscored_pkey', ['match_id']),
    'clustered',
  );

  for (let after: string | undefined = ''; after !== undefined;) after = await fillPage(db, after);
  await sql`insert into unscored (match_id, problem)
    select id, case status when 'over' then 'waiting' else 'set-aside' end from matches where status <> 'playing'
    on conflict do nothing`.execute(db);
};
