import type { AdminPage, AdminPlayer } from '@foolsgold/protocol/admin';
import type { Queries } from '../db/database.ts';
import { isId } from '../players/secrets.ts';
import { isoOf } from '../players/services.ts';
import { isOpen } from './invitations.ts';
import { hasText } from './search.ts';

const PAGE = 50;

export interface PlayerQuery {
  /** An id, or part of a player's name or of the one that they go by at a table. */
  readonly search?: string;
  readonly only?: 'banned' | 'staff' | 'outside';
  readonly after?: string;
}

/** The last seen come first. */
export async function listPlayers(
  db: Queries,
  now: number,
  { search, only, after }: PlayerQuery,
): Promise<AdminPage<AdminPlayer>> {
  const skip = Number(after ?? 0);
  let query = db
    .selectFrom('players')
    .leftJoin('bans', 'bans.player_id', 'players.id')
    .leftJoin('forced_names', 'forced_names.player_id', 'players.id')
    .leftJoin('staff', 'staff.player_id', 'players.id')
    .leftJoin('members', 'members.player_id', 'players.id')
    .leftJoin('invitations', 'invitations.id', 'members.invitation_id')
    .select(['players.id', 'players.name', 'players.created_at', 'players.seen_at', 'staff.role'])
    .select(['bans.reason', 'bans.created_at as bannedAt', 'forced_names.name as forced'])
    .select(['members.created_at as memberSince', 'invitations.id as invitation', 'invitations.label'])
    .select((it) => it.case().when(isOpen(now)).then(it.lit(1)).end().as('isOpen'))
    .where('players.name', '<>', '');
  if (only === 'banned') query = query.where('bans.player_id', 'is not', null);
  if (only === 'staff') query = query.where('staff.player_id', 'is not', null);
  if (only === 'outside') query = query.where('members.player_id', 'is', null).where('staff.player_id', 'is', null);
  if (search && isId(search)) query = query.where('players.id', '=', search);
  else if (search) {
    const atTables = db.selectFrom('places').select('player_id').where(hasText('places.name', search));
    query = query.where((it) => it.or([hasText('players.name', search), it('players.id', 'in', atTables)]));
  }
  const rows = await query
    .orderBy('players.seen_at', 'desc')
    .orderBy('players.id')
    .limit(PAGE + 1)
    .offset(skip)
    .execute();
  const items = rows.slice(0, PAGE).map((row) => ({
    id: row.id,
    name: row.name,
    createdAt: isoOf(row.created_at),
    seenAt: isoOf(row.seen_at),
    staff: row.role,
    isMember: row.memberSince !== null || row.role !== null,
    isNameForced: row.forced !== null,
    ban: row.bannedAt === null ? null : { reason: row.reason ?? '', at: isoOf(row.bannedAt) },
    invitation: row.invitation ? { id: row.invitation, label: row.label ?? '', isOpen: row.isOpen === 1 } : null,
  }));
  return { items, next: rows.length > PAGE ? String(skip + PAGE) : null };
}
