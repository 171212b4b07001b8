// A player's own ratings, and what one match did to those of its seats.
import type { CurvePoint, MatchRatings, OwnRating, RatingChange } from '@foolsgold/protocol';
import type { Database, Step } from '../db/database.ts';
import type { Belongings } from '../players/belongings.ts';
import { isoOf } from '../players/services.ts';
import { placeOn, recordOf } from './boards.ts';
import { ALL_TIME, OVERALL, parseFacet } from './facets.ts';
import { ratingOf, type Skill } from './scale.ts';
import { listSeasons } from './seasons.ts';

/** How many matches a curve goes back. */
const CURVE_LENGTH = 200;

interface Entrant {
  readonly id: string;
  readonly game: string;
}

/** The difference of the two ratings as they are shown, so that the sum adds up. */
function changeOf(row: Skill & { readonly mu_before: number }): Omit<RatingChange, 'forfeit'> {
  return { ...ratingOf(row), change: Math.round(row.mu) - Math.round(row.mu_before) };
}

function entrantsOf(db: Database, player: string): Promise<Entrant[]> {
  return db.selectFrom('entrants').select(['id', 'game']).where('player_id', '=', player).orderBy('game').execute();
}

/** An entrant's changes, newest first, each with its match. */
function changesOf(db: Database, { id, game }: Entrant) {
  return db
    .selectFrom('rating_changes as change')
    .innerJoin('rated_matches as match', (on) =>
      on.onRef('match.game', '=', 'change.game').onRef('match.number', '=', 'change.number'),
    )
    .select(['match.match_id', 'ended_at', 'mu', 'sigma', 'mu_before'])
    .where('change.game', '=', game)
    .where('change.entrant', '=', id)
    .orderBy('change.number', 'desc');
}

function pointOf(row: Skill & { mu_before: number; match_id: string; ended_at: number | null }): CurvePoint {
  return { match: row.match_id, endedAt: isoOf(row.ended_at ?? 0), ...changeOf(row) };
}

/** The most played first. */
export async function ratingsOf(db: Database, player: string): Promise<OwnRating[]> {
  const running = (await listSeasons(db)).find(({ endedAt }) => endedAt === null);
  const ratings: OwnRating[] = [];
  for (const entrant of await entrantsOf(db, player)) {
    const { id, game } = entrant;
    const overall = await placeOn(db, { game, season: ALL_TIME, facet: OVERALL }, player);
    if (!overall) continue;
    const inSeason = running && (await placeOn(db, { game, season: running.id, facet: OVERALL }, player));
    const own = db.selectFrom('ratings').selectAll().where('entrant', '=', id).where('season', '=', ALL_TIME);
    const facets = (await own.orderBy('facet').execute()).map((row) => ({
      ...parseFacet(row.facet),
      ...recordOf(row),
    }));
    ratings.push({
      game,
      ...overall,
      season: inSeason ? { name: running.name, ...inSeason } : null,
      bySide: facets.flatMap(({ side, ...record }) => (side === undefined ? [] : [{ side, ...record }])),
      bySeats: facets
        .flatMap(({ seats, ...record }) => (seats === undefined ? [] : [{ seats, ...record }]))
        .sort((one, other) => one.seats - other.seats),
      curve: (await changesOf(db, entrant).limit(CURVE_LENGTH).execute()).map(pointOf).reverse(),
    });
  }
  return ratings.sort((one, other) => other.played - one.played);
}

/** Nothing for a match that has no result. A seat whose player has been deleted tells nothing. */
export async function ratingsOfMatch(db: Database, id: string): Promise<MatchRatings | undefined> {
  if (!(await db.selectFrom('results').select('game').where('match_id', '=', id).executeTakeFirst())) return undefined;
  const rows = await db
    .selectFrom('rated_matches as match')
    .innerJoin('rated_seats as seat', 'seat.match_id', 'match.match_id')
    .leftJoin('entrants', (on) => on.onRef('entrants.id', '=', 'seat.entrant').on('player_id', 'is not', null))
    .leftJoin('rating_changes as change', (on) =>
      on
        .onRef('change.game', '=', 'match.game')
        .onRef('change.entrant', '=', 'entrants.id')
        .onRef('change.number', '=', 'match.number'),
    )
    .select(['forfeit', 'mu', 'sigma', 'mu_before'])
    .where('match.match_id', '=', id)
    .orderBy('seat.seat')
    .execute();
  const seats = rows.map(({ forfeit, mu, sigma, mu_before }) =>
    mu === null || sigma === null || mu_before === null
      ? null
      : { ...changeOf({ mu, sigma, mu_before }), forfeit: forfeit === 1 },
  );
  return { seats };
}

async function download(db: Database, player: string): Promise<object[]> {
  const games: object[] = [];
  for (const entrant of await entrantsOf(db, player)) {
    const boards = await db
      .selectFrom('ratings')
      .leftJoin('seasons', 'seasons.id', 'ratings.season')
      .select(['seasons.name', 'facet', 'mu', 'sigma', 'played', 'won'])
      .where('entrant', '=', entrant.id)
      .orderBy('season')
      .orderBy('facet')
      .execute();
    const matches = await changesOf(db, entrant)
      .innerJoin('rated_seats as seat', (on) =>
        on.onRef('seat.match_id', '=', 'match.match_id').onRef('seat.entrant', '=', 'change.entrant'),
      )
      .select(['seat.seat', 'forfeit', 'won', 'score', 'role', 'rounds'])
      .execute();
    games.push({
      game: entrant.game,
      boards: boards.map((row) => ({ season: row.name, ...parseFacet(row.facet), ...recordOf(row) })),
      matches: matches.map((row) => ({
        ...pointOf(row),
        seat: row.seat,
        forfeit: row.forfeit === 1,
        won: row.won === 1,
        score: row.score,
        role: row.role,
        rounds: JSON.parse(row.rounds ?? 'null') as unknown,
      })),
    });
  }
  return games;
}

/** Two ratings in one game are never added up, or a player could play as a guest and keep only the wins. */
function moveEntrantsStep(db: Database, from: string, to: string): Step {
  const taken = db.selectFrom('entrants').select('game').where('player_id', '=', to);
  return db.updateTable('entrants').set({ player_id: to }).where('player_id', '=', from).where('game', 'not in', taken);
}

/** Adds ratings to a player's download and to a merge. A deletion needs nothing: the database unlinks their entrants. */
export function withRatings(db: Database, belongings: Belongings): Belongings {
  return {
    ...belongings,
    moveSteps: (from, to) => [...belongings.moveSteps(from, to), moveEntrantsStep(db, from, to)],
    download: async (player, address) => ({
      ...(await belongings.download(player, address)),
      ratings: await download(db, player),
    }),
  };
}
