// What a player's matches add up to. It is worked out when asked, so a deleted match or player leaves no trace in it.
import type { ClaimCounts, Companion, GameStatistics, Statistics, Wins, WinsBySize } from '@foolsgold/protocol';
import { at } from '@foolsgold/rules';
import { type Database, inParts } from '../db/database.ts';
import { claimCountsIn, type Cursor, seatsInHistory } from './history.ts';
import { roundsIn, variantIn } from './results.ts';

/** How many of a player's latest matches count, which bounds the work. */
export const COUNTED_MATCHES = 1000;
/** How many of those are read at a time, so that no move waits long behind them. */
const SLICE = 100;
const MOST_COMPANIONS = 12;

/** A match or a round, from one seat. */
interface Play {
  readonly seats: number;
  readonly won: number | boolean | null;
}

function readOwnSeats(db: Database, playerId: string, after: Cursor | undefined, limit: number) {
  return db
    .selectFrom(seatsInHistory(db, playerId, after, limit).selectAll().as('own'))
    .innerJoin('results', 'results.match_id', 'own.match_id')
    .select(['own.match_id', 'own.ended_at', 'role', 'rounds', 'won', 'claims', 'lies', 'believed', 'doubted'])
    .select(['game', 'mods', 'variant', 'seats', 'ended'])
    .orderBy('own.ended_at', 'desc')
    .orderBy('own.match_id', 'desc')
    .orderBy('own.seat')
    .execute();
}

type OwnSeat = Awaited<ReturnType<typeof readOwnSeats>>[number];

/** Newest first, and one more than are counted if there is one. */
async function latestSeats(db: Database, playerId: string): Promise<OwnSeat[]> {
  const seats: OwnSeat[] = [];
  for (;;) {
    const wanted = Math.min(SLICE, COUNTED_MATCHES + 1 - seats.length);
    const slice = await readOwnSeats(db, playerId, seats.at(-1), wanted);
    seats.push(...slice);
    if (slice.length < SLICE) return seats;
  }
}

/** The largest group first; of equal ones, that whose first item came first. */
function groups<Item>(items: readonly Item[], keyOf: (item: Item) => string | number | null): Item[][] {
  const found = new Map<unknown, Item[]>();
  for (const item of items) {
    const group = found.get(keyOf(item));
    if (group) group.push(item);
    else found.set(keyOf(item), [item]);
  }
  return [...found.values()].sort((one, other) => other.length - one.length);
}

function winsOf(plays: readonly Pick<Play, 'won'>[]): Wins {
  return { played: plays.length, won: plays.filter(({ won }) => won).length };
}

function winsBySize(plays: readonly Play[]): WinsBySize {
  const sizes = groups(plays, ({ seats }) => seats).map((same) => ({ seats: at(same, 0).seats, ...winsOf(same) }));
  return { ...winsOf(plays), bySeats: sizes.sort((one, other) => one.seats - other.seats) };
}

function rolesPlayed(own: OwnSeat): (Play & { readonly role: string })[] {
  const { role, won, seats } = own;
  return (roundsIn(own) ?? (role === null ? [] : [{ role, won }])).map((played) => ({ ...played, seats }));
}

function gameStatistics(matches: readonly OwnSeat[]): GameStatistics {
  const roles = groups(matches.flatMap(rolesPlayed), ({ role }) => role);
  const claims = matches.map(claimCountsIn);
  const sum = (kind: keyof ClaimCounts): number => claims.reduce((total, counts) => total + counts[kind], 0);
  return {
    ...variantIn(at(matches, 0)),
    ...winsBySize(matches),
    byRole: roles.map((same) => ({ role: at(same, 0).role, ...winsBySize(same) })),
    rolesLast: matches.some(({ rounds }) => rounds !== null) ? 'round' : 'match',
    claims: { made: sum('made'), lies: sum('lies'), believed: sum('believed'), doubted: sum('doubted') },
  };
}

async function companionsIn(db: Database, playerId: string, matches: readonly OwnSeat[]): Promise<Companion[]> {
  const meetings: { player: string | null; name: string; won: boolean; theyWon: boolean }[] = [];
  for (const slice of inParts(matches, SLICE)) {
    const seats = await db
      .selectFrom('match_seats')
      .select(['match_id', 'player_id', 'name', 'won'])
      .where(
        'match_id',
        'in',
        slice.map(({ match_id }) => match_id),
      )
      .where('taken_by', '=', 'person')
      .execute();
    for (const own of slice) {
      for (const { match_id, player_id: player, name, won } of seats) {
        if (match_id === own.match_id && player !== null && player !== playerId)
          meetings.push({ player, name, won: own.won === 1, theyWon: won === 1 });
      }
    }
  }
  return groups(meetings, ({ player }) => player)
    .slice(0, MOST_COMPANIONS)
    .map((same) => ({
      name: at(same, 0).name,
      ...winsOf(same),
      theyWon: same.filter(({ theyWon }) => theyWon).length,
      bothWon: same.filter(({ won, theyWon }) => won && theyWon).length,
    }));
}

/** `read` is how many results it took, which is what the asker is charged for. */
export async function statisticsOf(db: Database, playerId: string): Promise<{ statistics: Statistics; read: number }> {
  const latest = await latestSeats(db, playerId);
  // Of two seats that a player came to have in one match, one counts.
  const played = latest
    .slice(0, COUNTED_MATCHES)
    .filter(({ ended, match_id }, index) => ended === 'played' && match_id !== latest[index - 1]?.match_id);
  const statistics = {
    ...winsOf(played),
    limitedTo: latest.length > COUNTED_MATCHES ? COUNTED_MATCHES : null,
    games: groups(played, (own) => JSON.stringify(variantIn(own))).map(gameStatistics),
    companions: await companionsIn(db, playerId, played),
  };
  return { statistics, read: latest.length };
}
