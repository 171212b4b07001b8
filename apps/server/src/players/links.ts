// Links that sign a device in: one for another device, which works once and briefly, and the recovery link.
import type { PlayerLink } from '@foolsgold/protocol';
import { mustChange } from '../db/database.ts';
import { MINUTE } from '../settings/clock.ts';
import { refuse } from '../settings/failures.ts';
import { type Caller, playerIn } from './callers.ts';
import type { Proof } from './proof.ts';
import { drawSecret, keyOf } from './secrets.ts';
import { isoOf, type PlayerServices } from './services.ts';

/** It replaces the player's recovery link, or the last link that this device made. */
export async function makeLink(
  { db, clock, settings }: PlayerServices,
  { player, device }: Caller,
  kind: 'device' | 'recovery',
): Promise<Omit<PlayerLink, 'base'>> {
  const secret = drawSecret();
  const minutes = kind === 'device' ? settings.LINK_MINUTES : null;
  const expiresAt = minutes === null ? null : clock.date() + minutes * MINUTE;
  const link = { key: keyOf(secret), created_at: clock.date(), expires_at: expiresAt };
  await db
    .insertInto('links')
    .values({ player_id: player.id, source: kind === 'device' ? device.id : 'recovery', ...link })
    .onConflict((old) => old.columns(['player_id', 'source']).doUpdateSet(link))
    .execute();
  return { secret, expiresAt: expiresAt === null ? null : isoOf(expiresAt), minutes };
}

export async function dropRecoveryLink({ db }: PlayerServices, player: string): Promise<void> {
  await db.deleteFrom('links').where('player_id', '=', player).where('source', '=', 'recovery').execute();
}

/** A wrong link, a used one and an expired one fail alike. */
export async function proveByLink({ db, clock }: PlayerServices, secret: string): Promise<Proof> {
  const key = keyOf(secret);
  const link = await db
    .selectFrom('links')
    .innerJoin('players', 'players.id', 'links.player_id')
    .select(['players.id', 'players.name', 'players.bot', 'links.source', 'links.expires_at as expiresAt'])
    .where('links.key', '=', key)
    .where('players.name', '<>', '')
    .executeTakeFirst();
  if (!link || (link.expiresAt ?? Infinity) <= clock.date()) return refuse('bad-link');
  const player = playerIn(link);
  return link.source === 'recovery'
    ? { kind: 'recovery', player, steps: [mustChange(db.updateTable('links').set({ key }).where('key', '=', key))] }
    : { kind: 'device', player, steps: [mustChange(db.deleteFrom('links').where('key', '=', key))] };
}
