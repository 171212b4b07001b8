// What is stored of a rated match, in the same transactions as its deal and its result. `ratings/` works from this alone.
import { randomUUID } from 'node:crypto';
import type { Seat } from '@foolsgold/rules';
import { sql } from 'kysely';
import type { Database, Step } from '../db/database.ts';
import type { MatchSeat } from './seats.ts';

interface RatedDeal {
  readonly match: string;
  readonly game: string;
  readonly rules: string;
  readonly seats: readonly Seat[];
}

/** These follow `dealSeatsStep`. Whose rating each seat plays for is settled here, whatever becomes of its player. */
export function ratedDealSteps(db: Database, { match, game, rules, seats }: RatedDeal): Step[] {
  const seated = (seat: Seat) => db.selectFrom('match_seats').where('match_id', '=', match).where('seat', '=', seat);
  const enter = (seat: Seat): Step =>
    db
      .insertInto('entrants')
      .columns(['id', 'game', 'player_id'])
      .expression(
        seated(seat)
          .select([sql.val(randomUUID()).as('id'), sql.val(game).as('game'), 'player_id'])
          .where('player_id', 'is not', null),
      )
      .onConflict((row) => row.doNothing());
  const entrantIn = (seat: Seat) =>
    db
      .selectFrom('entrants')
      .select('id')
      .where('game', '=', game)
      .where('player_id', '=', seated(seat).select('player_id'));
  return [
    ...seats.map(enter),
    db
      .insertInto('ladders')
      .values({ game, revision: 0, rated: 0, is_stale: 0 })
      .onConflict((row) => row.doNothing()),
    db.insertInto('rated_matches').values({ match_id: match, game, rules }),
    db
      .insertInto('rated_seats')
      .values(seats.map((seat) => ({ match_id: match, seat, entrant: entrantIn(seat), forfeit: 0 }))),
  ];
}

export function forfeitStep(db: Database, { match, seat }: MatchSeat): Step {
  return db.updateTable('rated_seats').set({ forfeit: 1 }).where('match_id', '=', match).where('seat', '=', seat);
}

function endStep(
  db: Database,
  match: string,
  at: number,
  end: { ended: 'played' | 'stopped'; by_side?: number },
): Step {
  const season = db.selectFrom('seasons').select('id').where('seasons.ended_at', 'is', null);
  return db
    .updateTable('rated_matches')
    .set({ ...end, ended_at: at, season })
    .where('match_id', '=', match)
    .where('ended', 'is', null);
}

/** These follow `scoringSteps`. Someone for whom a stand-in made most of the moves has not played it themselves. */
export function playedOutSteps(db: Database, match: string, at: number, isBySide: boolean): Step[] {
  const copySeats = db
    .updateTable('rated_seats')
    .from('match_seats as result')
    .set((it) => ({
      won: it.ref('result.won'),
      score: it.ref('result.score'),
      role: it.ref('result.role'),
      rounds: it.ref('result.rounds'),
      forfeit: sql`case when 2 * result.stand_in_moves > result.moves then 1 else rated_seats.forfeit end`,
    }))
    .where('rated_seats.match_id', '=', match)
    .whereRef('result.match_id', '=', 'rated_seats.match_id')
    .whereRef('result.seat', '=', 'rated_seats.seat');
  return [copySeats, endStep(db, match, at, { ended: 'played', by_side: Number(isBySide) })];
}

/** A match that is not played out is kept only if someone had left it. */
export function calledOffSteps(db: Database, match: string, at: number): Step[] {
  const forfeits = db.selectFrom('rated_seats').select('seat').where('match_id', '=', match).where('forfeit', '=', 1);
  return [
    db
      .deleteFrom('rated_matches')
      .where('match_id', '=', match)
      .where('ended', 'is', null)
      .where((it) => it.not(it.exists(forfeits))),
    endStep(db, match, at, { ended: 'stopped' }),
  ];
}

/** Takes a match out of the ratings, which must then be worked out again. The second step says whether it was in them. */
export function unrateSteps(db: Database, match: string): [Step, Step] {
  const game = db
    .selectFrom('rated_matches')
    .select('game')
    .where('match_id', '=', match)
    .where('ended', 'is not', null);
  return [
    db
      .updateTable('ladders')
      .set((it) => ({ is_stale: 1, revision: it('revision', '+', 1) }))
      .where('game', 'in', game),
    db.deleteFrom('rated_matches').where('match_id', '=', match),
  ];
}
