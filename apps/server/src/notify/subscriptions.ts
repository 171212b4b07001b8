import type { NewSubscription, NotificationKind, Subscription } from '@foolsgold/protocol';
import type { Database } from '../db/database.ts';
import type { Belongings } from '../players/belongings.ts';
import { isoOf } from '../players/services.ts';

export const KINDS: readonly NotificationKind[] = ['turn', 'reminder', 'deal', 'ending'];

interface Stored {
  readonly endpoint: string;
  readonly language: string;
  readonly kinds: string;
}

function parseSubscription({ endpoint, language, kinds }: Stored): Subscription {
  const names = kinds.split(' ');
  return { endpoint, language, kinds: KINDS.filter((kind) => names.includes(kind)) };
}

export async function subscriptionOf(db: Database, device: string): Promise<Subscription | null> {
  const row = await db.selectFrom('subscriptions').selectAll().where('device_id', '=', device).executeTakeFirst();
  return row ? parseSubscription(row) : null;
}

/** Those of every device of the player who has this place. */
export async function subscriptionsAt(
  db: Database,
  { code, person }: { readonly code: string; readonly person: number },
): Promise<(Subscription & { readonly device: string })[]> {
  const rows = await db
    .selectFrom('places')
    .innerJoin('devices', 'devices.player_id', 'places.player_id')
    .innerJoin('subscriptions', 'subscriptions.device_id', 'devices.id')
    .select(['device_id', 'endpoint', 'language', 'kinds'])
    .where('places.code', '=', code)
    .where('places.person', '=', person)
    .execute();
  return rows.map((row) => ({ device: row.device_id, ...parseSubscription(row) }));
}

export async function canNotify(db: Database, code: string, person: number): Promise<boolean> {
  return (await subscriptionsAt(db, { code, person })).some(({ kinds }) => kinds.length > 0);
}

/** The keys are left out: with them, a stray copy could write to the device. */
async function subscriptionsOfPlayer(db: Database, player: string): Promise<object[]> {
  const rows = await db
    .selectFrom('devices')
    .innerJoin('subscriptions', 'subscriptions.device_id', 'devices.id')
    .select(['device_id', 'endpoint', 'language', 'kinds', 'site', 'subscriptions.created_at'])
    .where('player_id', '=', player)
    .execute();
  return rows.map((row) => ({
    device: row.device_id,
    ...parseSubscription(row),
    site: row.site,
    createdAt: isoOf(row.created_at),
  }));
}

/** Adds subscriptions to a player's download. Everything else that happens to them follows from their devices. */
export function withSubscriptions(db: Database, belongings: Belongings): Belongings {
  const download = async (player: string, address: string): Promise<object> => ({
    subscriptions: await subscriptionsOfPlayer(db, player),
    ...(await belongings.download(player, address)),
  });
  return { ...belongings, download };
}

/** Replaces the device's subscription. A browser that has become another device leaves none behind under its old one. */
export async function subscribe(
  db: Database,
  { device, site, date }: { readonly device: string; readonly site: string; readonly date: number },
  { endpoint, keys: { p256dh, auth }, language = 'en', kinds = KINDS }: NewSubscription,
): Promise<void> {
  const row = { endpoint, p256dh, auth, language, kinds: KINDS.filter((kind) => kinds.includes(kind)).join(' '), site };
  await db.batch([
    db
      .deleteFrom('subscriptions')
      .where('auth', '=', auth)
      .where('endpoint', '=', endpoint)
      .where('device_id', '!=', device),
    db
      .insertInto('subscriptions')
      .values({ ...row, device_id: device, created_at: date })
      .onConflict((it) => it.column('device_id').doUpdateSet(row)),
  ]);
}

/** With `endpoint`, only if the device has not subscribed anew since. */
export async function unsubscribe(db: Database, device: string, endpoint?: string): Promise<void> {
  const its = db.deleteFrom('subscriptions').where('device_id', '=', device);
  await (endpoint === undefined ? its : its.where('endpoint', '=', endpoint)).execute();
}
