// A player's finished matches, newest first.
import type { ClaimCounts, HistoryPage, PlayedMatch } from '@foolsgold/protocol';
import { distinct } from '@foolsgold/rules';
import { type SelectQueryBuilder, sql } from 'kysely';
import type { Database } from '../db/database.ts';
import type { Schema } from '../db/schema.ts';
import { refuse } from '../settings/failures.ts';
import { readResults, type SeatRow, type StoredResult } from './results.ts';

export const LONGEST_PAGE = 100;

/** A place in a history. It stays good when matches are added or deleted. */
export interface Cursor {
  readonly ended_at: number | null;
  readonly match_id: string;
}

function makeCursor({ ended_at, match_id }: Cursor): string {
  return `${ended_at}-${match_id}`;
}

function parseCursor(text: string): Cursor {
  const [, time, match_id] = /^(\d{1,15})-([0-9a-f]{32})$/.exec(text) ?? [];
  if (match_id === undefined) return refuse('bad-message', { reason: 'after must be the next of an earlier page' });
  return { ended_at: Number(time), match_id };
}

/** A player's seats in finished matches, in the order of an index, so that a page costs the same wherever it starts. */
export function seatsInHistory(
  db: Database,
  playerId: string,
  after: Cursor | undefined,
  limit: number,
): SelectQueryBuilder<Schema, 'match_seats', object> {
  const seats = db
    .selectFrom('match_seats')
    .where('player_id', '=', playerId)
    .orderBy('ended_at', 'desc')
    .orderBy('match_id', 'desc')
    .limit(limit);
  return after
    ? seats.where(sql<boolean>`(ended_at, match_id) < (${after.ended_at}, ${after.match_id})`)
    : seats.where('ended_at', 'is not', null);
}

export function claimCountsIn(row: Pick<SeatRow, 'claims' | 'lies' | 'believed' | 'doubted'>): ClaimCounts {
  return { made: row.claims ?? 0, lies: row.lies ?? 0, believed: row.believed ?? 0, doubted: row.doubted ?? 0 };
}

function asPlayed({ result, rows }: StoredResult, playerId: string): PlayedMatch[] {
  const own = rows.find(({ player_id }) => player_id === playerId);
  return own ? [{ ...result, seat: own.seat, won: own.won === 1, claims: claimCountsIn(own) }] : [];
}

interface PageWanted {
  /** The `next` of the page before. */
  readonly after?: string | null;
  /** At most `LONGEST_PAGE`. */
  readonly limit: number;
  /** For anyone but the player. */
  readonly isListedOnly?: boolean;
}

export async function historyOf(
  db: Database,
  playerId: string,
  { after, limit, isListedOnly = false }: PageWanted,
): Promise<HistoryPage> {
  const found = await seatsInHistory(db, playerId, after ? parseCursor(after) : undefined, limit + 1)
    // Written out, so that the database sees that its index of listed seats will do.
    .$if(isListedOnly, (seats) => seats.where('listed', '=', sql.lit(1)))
    .select(['ended_at', 'match_id'])
    .execute();
  const page = found.slice(0, limit);
  const last = page.at(-1);
  // A player who came to have two seats of a match sees it once.
  const results = await readResults(db, distinct(page.map(({ match_id }) => match_id)));
  return {
    matches: results.flatMap((stored) => asPlayed(stored, playerId)),
    next: last && found.length > limit ? makeCursor(last) : null,
  };
}

/** How many matches a player's history has. It counts no further than `most`. */
export async function countHistory(db: Database, playerId: string, most = 10_000): Promise<number> {
  const counting = db
    .selectFrom(seatsInHistory(db, playerId, undefined, most).select('match_id').as('own'))
    .select((it) => it.fn.count<number>('match_id').distinct().as('count'));
  return (await counting.executeTakeFirstOrThrow()).count;
}
