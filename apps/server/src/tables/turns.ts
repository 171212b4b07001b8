// Whom a table waits for, as rows that can be read without loading it.
import { type Database, mustChange, type Queries, type Step } from '../db/database.ts';
import type { TableEvent } from '../jobs/events.ts';
import { awaitsLive } from './events.ts';
import type { TableGateway, TableTurn } from './gateway.ts';
import { isSlow, type TableState } from './state.ts';

/** For each person who has to move, by their `id`: the name of that wait. */
function callsOf(state: TableState): [person: number, turn: number][] {
  const { seats, currentMatch } = state.record;
  if (currentMatch?.turn?.pausedAt !== undefined) return [];
  return seats.flatMap<[number, number]>(({ id, bot }, seat) => {
    const turn = isSlow(state.record) ? (currentMatch?.turn?.calls[seat] ?? null) : awaitsLive(state, seat) ? 0 : null;
    return bot === null && turn !== null ? [[id, turn]] : [];
  });
}

export function turnEndOf({ record }: TableState): number | null {
  const turn = record.currentMatch?.turn;
  return turn && turn.pausedAt === undefined ? turn.dueAt : null;
}

export function turnOf(state: TableState): TableTurn {
  return { people: callsOf(state).map(([person]) => person), dueAt: turnEndOf(state) };
}

/** What brings the places' `turn` up to date, whatever it was. */
export function turnSteps(db: Database, state: TableState): Step[] {
  const places = db.updateTable('places').where('code', '=', state.record.code);
  return [
    places.set({ turn: null }).where('turn', 'is not', null),
    ...callsOf(state).map(([person, turn]) => places.set({ turn }).where('person', '=', person)),
  ];
}

/** For a live table that leaves memory, whose moves have written none of this. It fails if the table has moved on. */
export async function storeTurn(db: Database, state: TableState, revision: number): Promise<void> {
  const table = db.updateTable('tables').where('code', '=', state.record.code).where('revision', '=', revision);
  await db.batch([mustChange(table.set({ turn_revision: revision })), ...turnSteps(db, state)]);
}

function turnRows(db: Queries) {
  return db
    .selectFrom('places')
    .innerJoin('tables', 'tables.code', 'places.code')
    .leftJoin('matches', 'matches.id', 'tables.match_id')
    .select(['places.code', 'places.person', 'places.turn', 'tables.match_id', 'matches.status'])
    .select(['tables.revision', 'tables.turn_revision', 'tables.turn_ends_at']);
}

/** Asking may load a table, which counts against the asker's share. Each stores its answer as it leaves memory again. */
const MOST_ASKED = 20;

export interface PlaceTurn {
  readonly yourTurn: boolean;
  readonly dueAt: number | null;
}

/** For each of a few places, in their order. Only a live table in play has to be asked; one that cannot answer waits for nobody. */
export async function turnsOf(
  db: Queries,
  gateway: Pick<TableGateway, 'turn'>,
  places: readonly { readonly code: string; readonly person: number }[],
  address: string,
): Promise<PlaceTurn[]> {
  const codes = places.map(({ code }) => code);
  const rows = codes.length > 0 ? await turnRows(db).where('places.code', 'in', codes).execute() : [];
  const byPlace = new Map(rows.map((row) => [`${row.code} ${row.person}`, row]));
  let asks = 0;
  return Promise.all(
    places.map(async ({ code, person }) => {
      const row = byPlace.get(`${code} ${person}`);
      if (row?.status !== 'playing') return { yourTurn: false, dueAt: null };
      if (row.turn_revision === row.revision) return { yourTurn: row.turn !== null, dueAt: row.turn_ends_at };
      const asked = (asks += 1) > MOST_ASKED ? null : await gateway.turn(code, address).catch(() => null);
      return { yourTurn: asked?.people.includes(person) ?? false, dueAt: asked?.dueAt ?? null };
    }),
  );
}

/** Whether an event has ceased to be true. Of a live table's turn, only its match and its place can be checked. */
export async function isStale(db: Queries, event: TableEvent): Promise<boolean> {
  const row = await turnRows(db)
    .where('places.code', '=', event.code)
    .where('person', '=', event.person)
    .executeTakeFirst();
  if (!row) return true;
  if (event.type === 'match-ended') return row.match_id !== null && row.match_id !== event.match;
  if (row.match_id !== event.match || row.status !== 'playing') return true;
  if (event.type === 'match-dealt' || event.dueAt === null) return false;
  if (row.turn !== event.turn || row.turn_ends_at === null) return true;
  return event.type === 'turn-ending' && row.turn_ends_at !== event.dueAt;
}
