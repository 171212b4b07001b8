// The operator's list of players.
import type { Database } from '../db/database.ts';
import { isoOf } from '../players/services.ts';
import type { Storage } from '../settings/settings.ts';
import { withDatabase } from './shell-office.ts';

const PAGE = 200;

export interface PlayerLine {
  readonly id: string;
  /** Empty while the player is being deleted. */
  readonly name: string;
  readonly createdAt: string;
  readonly seenAt: string;
  /** Where they have a place, and under what name. */
  readonly tables: readonly { readonly code: string; readonly name: string }[];
}

async function pageAfter(db: Database, after: string): Promise<PlayerLine[]> {
  const rows = await db.selectFrom('players').selectAll().where('id', '>', after).orderBy('id').limit(PAGE).execute();
  const places = await db
    .selectFrom('places')
    .select(['player_id', 'code', 'name'])
    .where('player_id', '>', after)
    .where('player_id', '<=', rows.at(-1)?.id ?? after)
    .orderBy('code')
    .execute();
  return rows.map(({ id, name, created_at, seen_at }) => ({
    id,
    name,
    createdAt: isoOf(created_at),
    seenAt: isoOf(seen_at),
    tables: places.filter(({ player_id }) => player_id === id).map((place) => ({ code: place.code, name: place.name })),
  }));
}

function isMeant({ id, name, tables }: PlayerLine, search: string): boolean {
  const wanted = search.normalize('NFC').toLowerCase();
  const names = [name, ...tables.map((place) => place.name)];
  const keys = [id, ...tables.map(({ code }) => code.toLowerCase())];
  return keys.includes(wanted) || names.some((text) => text.toLowerCase().includes(wanted));
}

/** Those with this id, at the table of this code, or with this in a name, whether or not a server is running. The last seen come first. */
export function findPlayers(storage: Storage, search = ''): Promise<PlayerLine[]> {
  return withDatabase(storage, async (db) => {
    const found: PlayerLine[] = [];
    for (let after: string | undefined = ''; after !== undefined;) {
      const page: PlayerLine[] = await pageAfter(db, after);
      found.push(...page.filter((player) => isMeant(player, search)));
      after = page.at(PAGE - 1)?.id;
    }
    return found.sort((one, other) => Date.parse(other.seenAt) - Date.parse(one.seenAt));
  });
}
