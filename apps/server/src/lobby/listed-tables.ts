// Reading listed tables from their rows. No table is loaded for it.
import type { ListedTable } from '@foolsgold/protocol';
import type { Database } from '../db/database.ts';
import type { Listing } from '../tables/listing.ts';

/** Live tables leave the list soonest and so are read first: no number of slow ones can crowd them out. */
const MOST_READ = 10_000;

export interface ListedRow extends Listing {
  readonly code: string;
  readonly game: string;
}

function listedRows(db: Database) {
  return db.selectFrom('tables').select(['code', 'game', 'listing']);
}

/** A damaged row costs only its own place in the list. */
function parseRow({ code, game, listing }: { code: string; game: string | null; listing: string | null }): ListedRow[] {
  try {
    const read = JSON.parse(listing ?? '') as Listing;
    return game !== null && read.format === 1 ? [Object.assign(read, { code, game })] : [];
  } catch {
    return [];
  }
}

/** Every table that is listed on this date, whether or not anyone is at it. */
export async function readListedRows(db: Database, date: number, game?: string): Promise<ListedRow[]> {
  const listed = listedRows(db).where('listed_until', '>', date).orderBy('listed_until').limit(MOST_READ);
  return (await (game === undefined ? listed : listed.where('game', '=', game)).execute()).flatMap(parseRow);
}

/** What the public is told of these tables, field by field. */
export async function describeListed(db: Database, rows: readonly ListedRow[]): Promise<ListedTable[]> {
  if (rows.length === 0) return [];
  const codes = rows.map(({ code }) => code);
  const places = await db.selectFrom('places').select(['code', 'person', 'name']).where('code', 'in', codes).execute();
  const names = new Map(places.map(({ code, person, name }) => [`${code} ${person}`, name]));
  return rows.map(({ code, game, phase, seats, free, bots, host, turnHours, mods, rated }) => {
    return { code, game, phase, seats, free, bots, host: names.get(`${code} ${host}`) ?? '', turnHours, mods, rated };
  });
}

/** Nothing for a table that is private, locked or gone. */
export async function readListed(db: Database, code: string): Promise<ListedTable | undefined> {
  const rows = (await listedRows(db).where('code', '=', code).execute()).flatMap(parseRow);
  return (await describeListed(db, rows))[0];
}
