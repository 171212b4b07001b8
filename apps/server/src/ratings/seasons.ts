// Seasons, which the operator names. A match belongs to the one that is running when it ends.
import type { Season } from '@foolsgold/protocol';
import type { Database, Queries } from '../db/database.ts';
import type { Schema } from '../db/schema.ts';
import { isoOf } from '../players/services.ts';
import { parseName } from '../players/text.ts';
import { refuse } from '../settings/failures.ts';
import { isConflict } from '../settings/store-error.ts';

const LONGEST_NAME = 40;

function seasonOf({ id, name, began_at, ended_at }: Schema['seasons']): Season {
  return { id, name, beganAt: isoOf(began_at), endedAt: ended_at === null ? null : isoOf(ended_at) };
}

function refuseIfTaken(error: unknown): never {
  if (isConflict(error)) refuse('season-exists');
  throw error;
}

/** Newest first. Only the first can be running. */
export async function listSeasons(db: Queries): Promise<Season[]> {
  return (await db.selectFrom('seasons').selectAll().orderBy('id', 'desc').execute()).map(seasonOf);
}

/** Ends the season that is running. In the new one everybody is a newcomer. */
export async function startSeason(db: Database, text: string, now: number): Promise<Season> {
  const [latest] = await listSeasons(db);
  const row = { id: (latest?.id ?? 0) + 1, name: parseName(text, LONGEST_NAME), began_at: now, ended_at: null };
  const ending = db.updateTable('seasons').set({ ended_at: now }).where('ended_at', 'is', null);
  await db.batch([ending, db.insertInto('seasons').values(row)]).catch(refuseIfTaken);
  return seasonOf(row);
}

/** Its boards stay. Until the next one starts, matches count for all time alone. */
export async function endSeason(db: Database, now: number): Promise<Season> {
  const ending = db.updateTable('seasons').set({ ended_at: now }).where('ended_at', 'is', null);
  return seasonOf((await ending.returningAll().executeTakeFirst()) ?? refuse('no-such-season'));
}

export async function renameSeason(db: Database, id: number, text: string): Promise<Season> {
  const name = parseName(text, LONGEST_NAME);
  const renaming = db.updateTable('seasons').set({ name }).where('id', '=', id).returningAll();
  return seasonOf((await renaming.executeTakeFirst().catch(refuseIfTaken)) ?? refuse('no-such-season'));
}
