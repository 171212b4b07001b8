import type { Me } from '@foolsgold/protocol';
import type { Queries } from '../db/database.ts';
import { refuse } from '../settings/failures.ts';
import type { Caller } from './callers.ts';
import { isoOf } from './services.ts';

/** The caller, with every way to sign in as them and no secret of any. */
export async function profileOf(db: Queries, { player: { id, bot }, device }: Caller): Promise<Me> {
  const [player, devices, passkeys, recovery] = await Promise.all([
    db.selectFrom('players').select(['name', 'created_at']).where('id', '=', id).executeTakeFirst(),
    db.selectFrom('devices').selectAll().where('player_id', '=', id).orderBy('created_at').orderBy('id').execute(),
    db.selectFrom('passkeys').selectAll().where('player_id', '=', id).orderBy('created_at').orderBy('id').execute(),
    db
      .selectFrom('links')
      .select('created_at')
      .where('player_id', '=', id)
      .where('source', '=', 'recovery')
      .executeTakeFirst(),
  ]);
  if (!player) return refuse('no-player');
  return {
    id,
    name: player.name,
    bot,
    createdAt: isoOf(player.created_at),
    devices: devices.map((row) => ({
      id: row.id,
      label: row.label,
      createdAt: isoOf(row.created_at),
      seenAt: isoOf(row.seen_at),
      current: row.id === device.id,
    })),
    passkeys: passkeys.map((row) => ({
      id: row.id,
      label: row.label,
      createdAt: isoOf(row.created_at),
      usedAt: row.used_at === null ? null : isoOf(row.used_at),
    })),
    recovery: recovery ? { createdAt: isoOf(recovery.created_at) } : null,
  };
}
