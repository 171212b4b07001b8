// Who someone is to the club: banned, a member, or on its staff.
import type { StaffRole } from '@foolsgold/protocol';
import type { Ticket } from '@foolsgold/protocol/server';
import type { Queries } from '../db/database.ts';
import { keyOf } from '../players/secrets.ts';

export interface Access {
  readonly id: string;
  readonly name: string;
  /** The reason, which may be empty. */
  readonly ban: string | null;
  /** The staff are members too. */
  readonly isMember: boolean;
  readonly staff: StaffRole | null;
}

interface Row extends Omit<Access, 'isMember'> {
  readonly memberSince: number | null;
}

function withAccess(db: Queries) {
  return db
    .selectFrom('players')
    .leftJoin('bans', 'bans.player_id', 'players.id')
    .leftJoin('members', 'members.player_id', 'players.id')
    .leftJoin('staff', 'staff.player_id', 'players.id')
    .select(['players.id', 'players.name', 'bans.reason as ban', 'staff.role as staff'])
    .select('members.created_at as memberSince')
    .where('players.name', '<>', '');
}

function accessOf({ id, name, ban, staff, memberSince }: Row): Access {
  return { id, name, ban, staff, isMember: memberSince !== null || staff !== null };
}

export async function accessOfPlayer(db: Queries, id: string): Promise<Access | undefined> {
  const row = await withAccess(db).where('players.id', '=', id).executeTakeFirst();
  return row && accessOf(row);
}

/**
 * The operator's player is a moderator on each of their devices, and the operator only on one that has lately opened a
 * link from the shell. So a recovery link that gets into the wrong hands yields no backup.
 */
export async function accessOfDevice(db: Queries, token: string | undefined, now: number): Promise<Access | undefined> {
  if (token === undefined) return undefined;
  const row = await withAccess(db)
    .innerJoin('devices', 'devices.player_id', 'players.id')
    .leftJoin('operator_sessions', 'operator_sessions.device_id', 'devices.id')
    .select('operator_sessions.expires_at as operatorUntil')
    .where('devices.key', '=', keyOf(token))
    .executeTakeFirst();
  return row && accessOf({ ...row, staff: row.staff && ((row.operatorUntil ?? 0) > now ? 'operator' : 'moderator') });
}

/** That of the player whose place or device the ticket is. `null` if it is nobody's, and `undefined` if there is no such ticket. */
export async function accessOfTicket(db: Queries, { code, token }: Ticket): Promise<Access | null | undefined> {
  const row = await db
    .selectFrom('tickets')
    .innerJoin('places', (on) =>
      on.onRef('places.code', '=', 'tickets.code').onRef('places.person', '=', 'tickets.person'),
    )
    .leftJoin('devices', 'devices.id', 'tickets.device_id')
    .select((it) => it.fn.coalesce('places.player_id', 'devices.player_id').as('player'))
    .where('tickets.code', '=', code)
    .where('tickets.key', '=', keyOf(token))
    .executeTakeFirst();
  if (!row) return undefined;
  return row.player === null ? null : ((await accessOfPlayer(db, row.player)) ?? null);
}
