import type { Step } from '../db/database.ts';
import { rowsOf } from '../db/engine.ts';
import { report } from '../settings/failures.ts';
import type { PlayerServices } from './services.ts';

/** Closes the sockets of tickets that are no longer stored, on every process. It fails if one did not answer. */
type EndTickets = (keys: readonly string[]) => Promise<void>;

export interface SignOutParts {
  readonly services: PlayerServices;
  readonly endTickets: EndTickets;
}

/** Ends devices, with their links, tickets and sockets. `also` is stored in the same transaction. */
export async function signOut(
  { services, endTickets }: SignOutParts,
  devices: readonly string[],
  also: readonly Step[] = [],
): Promise<void> {
  const { db, outbox } = services;
  if (devices.length === 0) {
    await db.batch(also);
    return;
  }
  const held = await db.selectFrom('tickets').select('key').where('device_id', 'in', devices).execute();
  const events = held.length > 0 ? [{ type: 'tickets-ended' as const, keys: held.map(({ key }) => key) }] : [];
  const owners = db.selectFrom('devices').select('player_id').where('id', 'in', devices);
  const [ended] = await db.batch([
    db.deleteFrom('tickets').where('device_id', 'in', devices).returning('key'),
    db.deleteFrom('links').where('player_id', 'in', owners).where('source', 'in', devices),
    db.deleteFrom('devices').where('id', 'in', devices),
    ...also,
    ...outbox.steps(events),
  ]);
  // Now, so that the sockets are closed by the time of the answer. The event makes sure of it should this fail.
  const keys = rowsOf(ended).map(({ key }) => String(key));
  if (keys.length > 0) await endTickets(keys).catch((error: unknown) => report(services, 'server', error));
  outbox.stored(events);
}

/** The one longest unused comes first. */
export async function devicesOf({ db }: PlayerServices, player: string): Promise<string[]> {
  const query = db.selectFrom('devices').select('id').where('player_id', '=', player);
  return (await query.orderBy('seen_at').orderBy('created_at').execute()).map(({ id }) => id);
}
