// Who had which seat of a match, and under what name.
import type { Seat } from '@foolsgold/rules';
import { sql } from 'kysely';
import * as z from 'zod';
import { type Database, mustChange, type Queries, type Step } from '../db/database.ts';
import { StoreError } from '../settings/store-error.ts';

/** How often a name is tried, should the match's table rename someone at the same moment. */
const ERASE_ATTEMPTS = 3;

export interface MatchSeat {
  readonly match: string;
  readonly seat: Seat;
}

export interface Occupant {
  /** Its id in the table's record. */
  readonly id: number;
  readonly name: string;
  readonly bot: string | null;
  readonly program?: true;
}

/**
 * The seats of a new match. Each person's player is the one that their place has in this transaction. The second place
 * that a merge has left a player at a table is among the former ones.
 */
export function dealSeatsStep(db: Database, code: string, match: string, occupants: readonly Occupant[]): Step {
  const playerIn = (table: 'places' | 'former_places', person: number) =>
    db.selectFrom(table).select('player_id').where('code', '=', code).where('person', '=', person);
  return db.insertInto('match_seats').values(
    occupants.map(({ id, name, bot, program }, seat) => ({
      match_id: match,
      seat,
      name,
      bot,
      taken_by: bot === null ? (program ? 'program' : 'person') : 'bot',
      person: bot === null ? id : null,
      player_id: bot === null ? db.fn.coalesce(playerIn('places', id), playerIn('former_places', id)) : null,
    })),
  );
}

/** For a match that is dealt at a listed table. */
export function listSeatsStep(db: Database, match: string): Step {
  return db.updateTable('match_seats').set({ listed: 1 }).where('match_id', '=', match);
}

function seatUpdate(db: Database, { match, seat }: MatchSeat) {
  return db.updateTable('match_seats').where('match_id', '=', match).where('seat', '=', seat);
}

export function renameSeatStep(db: Database, seat: MatchSeat, name: string): Step {
  return seatUpdate(db, seat).set({ name });
}

/** The seat stays in its player's history. `played` is how many moves it has made. */
export function leaveSeatStep(db: Database, seat: MatchSeat, played: number): Step {
  return seatUpdate(db, seat).set({ left_after: played });
}

/** The seat stays in the history of whoever was dealt it. The moves that a bot has made since its person left are set down now. */
export function handSeatStep(db: Database, seat: MatchSeat, played: number): Step {
  const moves = sql.lit(played);
  return seatUpdate(db, seat).set({
    handed_after: sql`coalesce(handed_after, ${moves})`,
    stand_in_moves: sql`coalesce(stand_in_moves, 0) + coalesce(${moves} - left_after, 0)`,
    left_after: null,
  });
}

/** Gives a player a person's seat in the match that a table shows, unless the seat has a player. */
export function adoptSeatStep(
  db: Database,
  { code, person, playerId }: { readonly code: string; readonly person: number; readonly playerId: string },
): Step {
  const shown = db.selectFrom('tables').select('match_id').where('code', '=', code);
  return db
    .updateTable('match_seats')
    .set({ player_id: playerId })
    .where('match_id', '=', shown)
    .where('person', '=', person)
    .where('player_id', 'is', null);
}

/** For two players who become one. Where both sat in one match, that one then has two seats. */
export function moveSeatsStep(db: Database, from: string, to: string): Step {
  return db.updateTable('match_seats').set({ player_id: to }).where('player_id', '=', from);
}

/** Some of a player's seats, in unfinished matches too. `table` is the code of a table that shows the match. */
export function seatsOfPlayer(
  db: Queries,
  playerId: string,
  limit: number,
): Promise<(MatchSeat & { readonly table: string | null })[]> {
  return db
    .selectFrom('match_seats')
    .leftJoin('tables', 'tables.match_id', 'match_seats.match_id')
    .select(['match_seats.match_id as match', 'seat', 'code as table'])
    .where('player_id', '=', playerId)
    .limit(limit)
    .execute();
}

/** A damaged head cannot be served or played, so it is emptied: the name may be anywhere in it. */
function headWithName(text: string, seat: Seat, name: string): string {
  try {
    const head = JSON.parse(text) as { names: unknown };
    return JSON.stringify({ ...head, names: z.array(z.string()).parse(head.names).with(seat, name) });
  } catch {
    return '';
  }
}

/** Takes a seat from its player, and replaces its name. No hash covers the names, so the match still verifies. */
export async function eraseSeat(db: Database, { match, seat }: MatchSeat, name: string): Promise<void> {
  for (let attempt = 1; ; attempt++) {
    const stored = await db.selectFrom('matches').select('head').where('id', '=', match).executeTakeFirst();
    if (!stored) return;
    const head = db.updateTable('matches').set({ head: headWithName(stored.head, seat, name) });
    try {
      await db.batch([
        mustChange(head.where('id', '=', match).where('head', '=', stored.head)),
        seatUpdate(db, { match, seat }).set({ name, player_id: null, person: null }),
      ]);
      return;
    } catch (error) {
      if (!(error instanceof StoreError && error.kind === 'conflict') || attempt === ERASE_ATTEMPTS) throw error;
    }
  }
}
