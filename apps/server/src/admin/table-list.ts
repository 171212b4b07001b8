// Tables for the admin page. They are read from columns that no move changes: a table's revision and expiry would tell
// of a hidden one. Nor are they ever in the order of their codes, from which a moderator could work codes out.
import type { StaffRole } from '@foolsgold/protocol';
import type { AdminTable } from '@foolsgold/protocol/admin';
import { isoOf } from '../players/services.ts';
import type { Census } from '../tables/census.ts';
import { codeIn } from '../tables/code.ts';
import type { Services } from '../tables/services.ts';
import { openHandles } from './handles.ts';
import { hasText } from './search.ts';

/** A list has at most so many. A search finds the others. */
const MOST = 100;

type Present = Census['present'];

export function presentIn(censuses: readonly (Census | null)[]): Present {
  return Object.assign({}, ...censuses.map((census) => census?.present)) as Present;
}

function busiest(present: Present): string[] {
  const tables = Object.entries(present).sort(([, one], [, other]) => other.length - one.length);
  return tables.slice(0, MOST).map(([code]) => code);
}

async function describe(
  { db, settings }: Services,
  role: StaffRole,
  codes: string[],
  present: Present,
): Promise<AdminTable[]> {
  if (codes.length === 0) return [];
  const handles = await openHandles(db);
  const rows = await db
    .selectFrom('tables')
    .leftJoin('matches', 'matches.id', 'tables.match_id')
    .select(['tables.code', 'tables.game', 'tables.bots', 'tables.listing', 'matches.status', 'matches.dealt_at'])
    .where('tables.code', 'in', codes)
    .execute();
  const places = await db
    .selectFrom('places')
    .select(['code', 'person', 'name', 'seat', 'player_id'])
    .where('code', 'in', codes)
    .where('name', '<>', '')
    .orderBy('person')
    .execute();
  const tables = rows.map(({ code, game, bots, listing, status, dealt_at }): AdminTable => ({
    handle: handles.of(code),
    code: role === 'operator' || (settings.TABLE_LIST && listing !== null) ? code : null,
    game,
    phase: game === null ? 'damaged' : status === 'playing' || status === 'over' ? status : 'lobby',
    dealtAt: dealt_at === null ? null : isoOf(dealt_at),
    bots,
    people: places
      .filter((place) => place.code === code)
      .map(({ person, name, seat, player_id }) => ({
        name,
        player: player_id,
        isSeated: seat !== null,
        isOnline: present[code]?.includes(person) ?? false,
      })),
  }));
  const online = ({ people }: AdminTable): number => people.filter(({ isOnline }) => isOnline).length;
  return tables.sort(
    (one, other) =>
      online(other) - online(one) ||
      (other.dealtAt ?? '').localeCompare(one.dealtAt ?? '') ||
      one.handle.localeCompare(other.handle),
  );
}

/** Those at which someone is connected. */
export function busyTables(services: Services, role: StaffRole, present: Present): Promise<AdminTable[]> {
  return describe(services, role, busiest(present), present);
}

/** The busy ones, and then those that someone joined last; or those with a person of this name. The operator may give a code. */
export async function listTables(
  services: Services,
  role: StaffRole,
  present: Present,
  search = '',
): Promise<AdminTable[]> {
  const joined = await services.db
    .selectFrom('places')
    .select('code')
    .$if(search !== '', (query) => query.where(hasText('places.name', search)))
    .orderBy('joined_at', 'desc')
    .orderBy('name')
    .limit(10 * MOST)
    .execute();
  const typed = role === 'operator' ? codeIn(search) : undefined;
  const first = typed === undefined ? (search === '' ? busiest(present) : []) : [typed];
  return describe(services, role, [...new Set([...first, ...joined.map(({ code }) => code)])].slice(0, MOST), present);
}
