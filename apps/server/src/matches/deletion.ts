// How matches leave the store.
import type { Database, Step } from '../db/database.ts';
import { countOf } from '../db/engine.ts';
import { DAY } from '../settings/clock.ts';
import { unrateSteps } from './rated.ts';

/** Expiry goes in slices, so that moves are never queued behind a long delete. */
const SLICE = 50;
/** A match that is kept for a history is looked at again after this long, in case its players have gone. */
const RENEWAL_MS = 30 * DAY;

/** Those that are due and on no table. `ended` is null unless the match is in a player's history. */
function dueMatches(db: Database, now: number): Promise<{ id: string; ended: number | null }[]> {
  return db
    .selectFrom('matches')
    .select('id')
    .select((it) =>
      it
        .selectFrom('match_seats')
        .select('ended_at')
        .whereRef('match_seats.match_id', '=', 'matches.id')
        .where('player_id', 'is not', null)
        .limit(1)
        .as('ended'),
    )
    .where('expires_at', '<=', now)
    .where((it) => it.not(it.exists(it.selectFrom('tables').select('code').whereRef('match_id', '=', 'matches.id'))))
    .limit(SLICE)
    .execute();
}

/** Deletes the matches whose time has come, but for those in a player's history that ended less than `historyMs` ago. */
export async function expireMatches(db: Database, now: number, historyMs: number): Promise<void> {
  for (;;) {
    const due = await dueMatches(db, now);
    if (due.length === 0) return;
    // The time is asked for again, since a write may have come between.
    const steps = due.map(({ id, ended }): Step => {
      const until = ended === null ? now : Math.min(ended + historyMs, now + RENEWAL_MS);
      return until > now
        ? db.updateTable('matches').set({ expires_at: until }).where('id', '=', id).where('expires_at', '<=', now)
        : db.deleteFrom('matches').where('id', '=', id).where('expires_at', '<=', now);
    });
    await db.batch(steps);
    if (due.length < SLICE) return;
  }
}

/** The code of the table that shows a match. */
export async function tableShowing(db: Database, id: string): Promise<string | undefined> {
  return (await db.selectFrom('tables').select('code').where('match_id', '=', id).executeTakeFirst())?.code;
}

/**
 * Deletes a match with its log and result, takes it out of the ratings, and says whether there was one. A table that shows it must not be in memory,
 * and is back in its lobby when it is next opened.
 */
export async function deleteMatch(db: Database, id: string): Promise<boolean> {
  const [, deleted, , unrated] = await db.batch([
    db
      .updateTable('tables')
      .set((it) => ({ match_id: null, revision: it('revision', '+', 1) }))
      .where('match_id', '=', id),
    db.deleteFrom('matches').where('id', '=', id),
    ...unrateSteps(db, id),
  ]);
  return countOf(deleted) + countOf(unrated) > 0;
}
