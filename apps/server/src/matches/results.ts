// Reading results. A match that has not ended has none, so nothing here can tell of one.
import type { MatchResult, SeatResult, Variant } from '@foolsgold/protocol';
import type { ModStamp } from '@foolsgold/rules';
import type { Selectable } from 'kysely';
import type { Database } from '../db/database.ts';
import { rowsOf } from '../db/engine.ts';
import type { Schema } from '../db/schema.ts';
import { isoOf } from '../players/services.ts';

type ResultRow = Selectable<Schema['results']> & Pick<Schema['matches'], 'dealt_at'>;
export type SeatRow = Selectable<Schema['match_seats']>;

export interface StoredResult {
  readonly result: MatchResult;
  /** The same seats, with what is not for every player to see. */
  readonly rows: readonly SeatRow[];
}

export function variantIn({ game, mods, variant }: Pick<ResultRow, 'game' | 'mods' | 'variant'>): Variant {
  return {
    game,
    mods: (JSON.parse(mods) as ModStamp[]).flatMap(({ id, kind }) => (kind === 'game' ? [] : [id])),
    variant: JSON.parse(variant) as Variant['variant'],
  };
}

export function roundsIn({ rounds }: Pick<SeatRow, 'rounds'>): SeatResult['rounds'] {
  return rounds === null ? null : (JSON.parse(rounds) as SeatResult['rounds']);
}

function seatResultOf(row: SeatRow): SeatResult {
  return {
    name: row.name,
    takenBy: row.taken_by,
    bot: row.bot,
    role: row.role,
    rounds: roundsIn(row),
    score: row.score,
    won: row.won === 1,
    moves: row.moves ?? 0,
    standInMoves: row.stand_in_moves,
    left: row.left_after !== null || row.handed_after !== null,
    ...(row.handed_after !== null && { handedOver: true }),
  };
}

function resultOf(row: ResultRow, seats: readonly SeatRow[]): MatchResult {
  return {
    id: row.match_id,
    ...variantIn(row),
    version: row.version,
    options: JSON.parse(row.options),
    startedAt: row.dealt_at === null ? null : isoOf(row.dealt_at),
    endedAt: isoOf(row.ended_at),
    ended: row.ended,
    scores: JSON.parse(row.scores) as MatchResult['scores'],
    seats: seats.map(seatResultOf),
    ...(seats[0]?.listed === 1 && { listed: true }),
  };
}

/** In the order of the ids, of which there may be up to 200. One that has just been deleted is left out. */
export async function readResults(db: Database, ids: readonly string[]): Promise<StoredResult[]> {
  if (ids.length === 0) return [];
  const outcomes = await db.batch([
    db
      .selectFrom('results')
      .innerJoin('matches', 'matches.id', 'results.match_id')
      .selectAll('results')
      .select('dealt_at')
      .where('match_id', 'in', ids),
    db.selectFrom('match_seats').selectAll().where('match_id', 'in', ids).orderBy('match_id').orderBy('seat'),
  ]);
  const [results, seats] = outcomes.map(rowsOf) as unknown as [ResultRow[], SeatRow[]];
  return ids.flatMap((id) => {
    const row = results.find(({ match_id }) => match_id === id);
    const rows = seats.filter(({ match_id }) => match_id === id);
    return row ? [{ result: resultOf(row, rows), rows }] : [];
  });
}
