// Reading the stored results of rated matches, in the order in which they are rated.
import { distinct } from '@foolsgold/rules';
import type { Database } from '../db/database.ts';
import type { Schema } from '../db/schema.ts';
import { roundsIn } from '../matches/results.ts';
import type { RatedMatch, RatedSeat } from './ladder.ts';

export interface NumberedMatch extends RatedMatch {
  readonly id: string;
  readonly number: number;
  /** It has yet to be stored with its number. */
  readonly isNew: boolean;
}

/** None unless each had a different entrant. The table sees to that, but for a merge or deletion at the moment of the deal. */
function seatsOf(rows: readonly Schema['rated_seats'][]): RatedSeat[] {
  const seats = rows.flatMap(({ entrant, forfeit, won, score, role, rounds }): RatedSeat[] => {
    const standing = { score: score ?? undefined, role: role ?? undefined, rounds: roundsIn({ rounds }) ?? undefined };
    return entrant === null ? [] : [{ entrant, forfeit: forfeit === 1, won: won === 1, ...standing }];
  });
  return distinct(seats.map(({ entrant }) => entrant)).length === rows.length ? seats : [];
}

/**
 * The next matches after the number `after`. Those that have no number yet come last, in the order in which they ended.
 * One that is stored late is thus rated late, and undoes nothing.
 */
export async function matchesAfter(db: Database, game: string, after: number, limit: number): Promise<NumberedMatch[]> {
  const ended = db.selectFrom('rated_matches').selectAll().where('game', '=', game).where('ended', 'is not', null);
  let matches = await ended.where('number', '>', after).orderBy('number').limit(limit).execute();
  if (matches.length === 0)
    matches = await ended.where('number', 'is', null).orderBy('ended_at').orderBy('match_id').limit(limit).execute();
  if (matches.length === 0) return [];
  const ids = matches.map(({ match_id }) => match_id);
  const seats = await db.selectFrom('rated_seats').selectAll().where('match_id', 'in', ids).orderBy('seat').execute();
  return matches.map((match, index) => ({
    id: match.match_id,
    number: match.number ?? after + index + 1,
    isNew: match.number === null,
    rules: match.rules,
    season: match.season,
    isPlayedOut: match.ended === 'played',
    isBySide: match.by_side === 1,
    seats: seatsOf(seats.filter(({ match_id }) => match_id === match.match_id)),
  }));
}
