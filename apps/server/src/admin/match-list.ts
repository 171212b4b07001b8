// Matches for the admin page. It reads results alone, and a match in play has none.
import type { StaffRole } from '@foolsgold/protocol';
import type { AdminMatch, AdminPage } from '@foolsgold/protocol/admin';
import type { Database } from '../db/database.ts';
import { readResults } from '../matches/results.ts';

const PAGE = 30;

/** The newest first. */
export async function listEndedMatches(db: Database, role: StaffRole, after = '0'): Promise<AdminPage<AdminMatch>> {
  const skip = Number(after);
  const keys = await db
    .selectFrom('results')
    .select('match_id')
    .orderBy('ended_at', 'desc')
    .orderBy('match_id', 'desc')
    .limit(PAGE + 1)
    .offset(skip)
    .execute();
  const ids = keys.slice(0, PAGE).map(({ match_id }) => match_id);
  const items = (await readResults(db, ids)).map(
    ({ result: { id, game, mods, startedAt, endedAt, ended, seats } }) => ({
      id: role === 'operator' ? id : null,
      game,
      mods,
      startedAt,
      endedAt,
      ended,
      seats: seats.map(({ name, takenBy, won }) => ({ name, isBot: takenBy === 'bot' || takenBy === 'program', won })),
    }),
  );
  return { items, next: keys.length > PAGE ? String(skip + PAGE) : null };
}
