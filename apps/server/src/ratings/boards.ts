// Leaderboards. Players who are banned or deleted are on none, and take up no place.
import type { BoardListing, BoardRow, Leaderboard, PlacedRating, RatingRecord } from '@foolsgold/protocol';
import { sql } from 'kysely';
import type { Queries } from '../db/database.ts';
import type { Schema } from '../db/schema.ts';
import { bannedPlayers } from '../players/sanctions.ts';
import { ALL_TIME, OVERALL, parseFacet } from './facets.ts';
import { ratingOf, SURE_SIGMA } from './scale.ts';

export type Board = Pick<Schema['ratings'], 'game' | 'season' | 'facet'>;

export const LONGEST_PAGE = 100;

function listed(db: Queries) {
  return db
    .selectFrom('ratings')
    .innerJoin('entrants', 'entrants.id', 'ratings.entrant')
    .innerJoin('players', 'players.id', 'entrants.player_id')
    .where('players.name', '<>', '')
    .where('players.id', 'not in', bannedPlayers(db));
}

/** A board's rows, each with its place and the board's size. */
function placed(db: Queries, { game, season, facet }: Board) {
  const order = sql`order by sigma > ${sql.lit(SURE_SIGMA)}, mu desc, entrant`;
  const rows = listed(db)
    .select(['players.id', 'players.name', 'mu', 'sigma', 'played', 'won'])
    .select([sql<number>`row_number() over (${order})`.as('place'), sql<number>`count(*) over ()`.as('size')])
    .where('ratings.game', '=', game)
    .where('season', '=', season)
    .where('facet', '=', facet);
  return db.selectFrom(rows.as('board')).selectAll();
}

export function recordOf(row: Pick<Schema['ratings'], 'mu' | 'sigma' | 'played' | 'won'>): RatingRecord {
  return { ...ratingOf(row), played: row.played, won: row.won };
}

interface PageWanted {
  /** The last place of the page before. */
  readonly after: number;
  readonly limit: number;
  /** The id of the player who asks. */
  readonly asker?: string;
}

/** `size` is how many rows the database had to put in order. */
export async function readBoard(
  db: Queries,
  board: Board,
  { after, limit, asker = '' }: PageWanted,
): Promise<{ page: Leaderboard; size: number }> {
  const found = await placed(db, board)
    .where((it) => it.or([it.between('place', after + 1, after + limit), it('id', '=', asker), it('place', '=', 1)]))
    .orderBy('place')
    .execute();
  const all = found.map(({ id, name, place, ...row }): BoardRow => {
    return { place, name, ...recordOf(row), ...(id === asker && { you: true }) };
  });
  const size = found[0]?.size ?? 0;
  const page = {
    rows: all.filter(({ place }) => place > after && place <= after + limit),
    next: after + limit < size ? String(after + limit) : null,
    own: all.find(({ you }) => you) ?? null,
  };
  return { page, size };
}

export async function placeOn(db: Queries, board: Board, player: string): Promise<PlacedRating | undefined> {
  const row = await placed(db, board).where('id', '=', player).executeTakeFirst();
  return row && { ...recordOf(row), place: row.place, of: row.size };
}

/** `size` is how many rows the database had to count. */
export async function listBoards(db: Queries): Promise<{ boards: BoardListing[]; size: number }> {
  const all = await listed(db)
    .select(['ratings.game', 'season', 'facet'])
    .select((it) => it.fn.countAll<number>().as('players'))
    .groupBy(['ratings.game', 'season', 'facet'])
    .orderBy('players', 'desc')
    .orderBy('ratings.game')
    .orderBy('season')
    .orderBy('facet')
    .execute();
  const boards = all
    .filter(({ facet }) => facet === OVERALL)
    .map(({ game, season, players }): BoardListing => {
      const facets = all.filter((it) => it.game === game && it.season === season).map((it) => parseFacet(it.facet));
      const sides = facets.flatMap(({ side }) => side ?? []);
      const sizes = facets.flatMap(({ seats }) => seats ?? []).sort((one, other) => one - other);
      return { game, season: season === ALL_TIME ? null : season, players, sides, sizes };
    });
  return { boards, size: all.reduce((sum, { players }) => sum + players, 0) };
}

/** Whether any board has anyone on it. */
export async function hasStandings(db: Queries): Promise<boolean> {
  return (await listed(db).select('entrant').limit(1).executeTakeFirst()) !== undefined;
}
