// The list of a player's tables. It shows nothing that changes with a hidden move, such as a table's expiry.
import type { PlayerTable, PlayerTables } from '@foolsgold/protocol';
import type { Queries } from '../db/database.ts';
import { isoOf } from '../players/services.ts';
import { weightOf } from '../settings/limits/address-limits.ts';
import type { TableGateway } from './gateway.ts';
import type { Services } from './services.ts';
import { turnsOf } from './turns.ts';

const PAGE = 50;
/** Of a player's tables, the list has this many of the newest. */
const MOST_LISTED = 1000;
const PHASES = ['playing', 'lobby', 'over'] as const;

interface Listed extends Pick<PlayerTable, 'code' | 'game' | 'phase' | 'name' | 'seat' | 'bots' | 'yourTurn'> {
  readonly person: number;
  readonly joinedAt: number;
  readonly dueAt: number | null;
}

/** Newest first, and as if none waited for the player. */
async function placesOfPlayer(db: Queries, player: string): Promise<Listed[]> {
  const rows = await db
    .selectFrom('places')
    .innerJoin('tables', 'tables.code', 'places.code')
    .leftJoin('matches', 'matches.id', 'tables.match_id')
    .select(['places.code', 'places.person', 'places.name', 'places.seat', 'places.joined_at as joinedAt'])
    .select(['tables.game', 'tables.bots', 'matches.status'])
    .where('places.player_id', '=', player)
    .orderBy('places.joined_at', 'desc')
    .orderBy('places.code')
    .limit(MOST_LISTED)
    .execute();
  return rows.flatMap(({ game, status, ...row }) => {
    const phase = status === 'playing' || status === 'over' ? status : 'lobby';
    return game === null ? [] : [{ ...row, game, phase, yourTurn: false, dueAt: null }];
  });
}

function byUrgency(one: Listed, other: Listed): number {
  const dueOf = ({ yourTurn, dueAt }: Listed): number => (yourTurn ? (dueAt ?? 0) : Number.MAX_SAFE_INTEGER);
  return dueOf(one) - dueOf(other) || PHASES.indexOf(one.phase) - PHASES.indexOf(other.phase);
}

/** The page that begins after `skip` tables. */
export async function tablesOfPlayer(
  { db, limits }: Services,
  gateway: TableGateway,
  { player, skip, address }: { readonly player: string; readonly skip: number; readonly address: string },
): Promise<Omit<PlayerTables, 'player'>> {
  const places = await placesOfPlayer(db, player);
  limits.requests.of(address).charge(weightOf('places', places.length));
  const playing = places.filter(({ phase }) => phase === 'playing');
  const turns = await turnsOf(db, gateway, playing, address);
  const all = places.map((place) => ({ ...place, ...turns[playing.indexOf(place)] }));
  const page = all.toSorted(byUrgency).slice(skip, skip + PAGE);
  if (page.length === 0) return { tables: [], next: null };
  const codes = page.map(({ code }) => code);
  const seated = await db
    .selectFrom('places')
    .select(['code', 'name'])
    .where('code', 'in', codes)
    .where('seat', 'is not', null)
    .orderBy('seat')
    .execute();
  const tables = page.map(({ code, game, phase, yourTurn, dueAt, name, seat, bots, joinedAt }) => ({
    code,
    game,
    phase,
    yourTurn,
    dueAt: dueAt === null ? null : isoOf(dueAt),
    name,
    seat,
    names: seated.filter((place) => place.code === code).map((place) => place.name),
    bots,
    joinedAt: isoOf(joinedAt),
  }));
  return { tables, next: all.length > skip + PAGE ? String(skip + PAGE) : null };
}
