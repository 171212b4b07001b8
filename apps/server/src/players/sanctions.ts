// What the staff have imposed on a player: a ban, or a name. `admin/` imposes them, and its gate keeps the banned out.
import type { SelectQueryBuilder } from 'kysely';
import type { Queries } from '../db/database.ts';
import type { Schema } from '../db/schema.ts';

/** For a query that leaves them out. */
export function bannedPlayers(db: Queries): SelectQueryBuilder<Schema, 'bans', { player_id: string }> {
  return db.selectFrom('bans').select('bans.player_id');
}

/** The name that the player has been given, and may not change. */
export async function forcedNameOf(db: Queries, player: string): Promise<string | undefined> {
  return (await db.selectFrom('forced_names').select('name').where('player_id', '=', player).executeTakeFirst())?.name;
}
