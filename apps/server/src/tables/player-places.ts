// Places that are a player's: how one becomes so, and the tickets that their devices get to it.
import { createHmac } from 'node:crypto';
import type { Adoption } from '@foolsgold/protocol';
import type { Ticket } from '@foolsgold/protocol/server';
import { mustChange, type Queries, type Step } from '../db/database.ts';
import { adoptSeatStep } from '../matches/seats.ts';
import type { Caller } from '../players/callers.ts';
import { keyOf } from '../players/secrets.ts';
import { isConflict } from '../settings/store-error.ts';
import type { Services } from './services.ts';

const TOKEN_LENGTH = 32;

/** The ids of a player and of one of their devices. */
export interface Claimant {
  readonly player: string;
  readonly device: string;
}

export function claimantOf(caller: Caller | undefined): Claimant | undefined {
  return caller && { player: caller.player.id, device: caller.device.id };
}

/** The id in the table's record of the player's person there. */
export async function personOfPlayer(db: Queries, code: string, player: string): Promise<number | undefined> {
  const query = db.selectFrom('places').select('person').where('player_id', '=', player).where('code', '=', code);
  return (await query.executeTakeFirst())?.person;
}

/**
 * Makes a ticket the device's, and then its place the player's, unless that is a big screen. Nothing is taken from
 * another. The place stays nobody's if the device has been signed out meanwhile, or its player has come by another place
 * there: a conflict would close the table.
 */
export function claimSteps({ db, clock }: Services, code: string, key: string, { device }: Claimant): [Step, Step] {
  const devices = db.selectFrom('devices').where('id', '=', device);
  const person = db.selectFrom('tickets').select('person').where('code', '=', code).where('key', '=', key);
  const own = db.selectFrom('places').where('code', '=', code).where('player_id', '=', devices.select('player_id'));
  return [
    db
      .updateTable('tickets')
      .set({ device_id: devices.select('id') })
      .where('code', '=', code)
      .where('key', '=', key),
    db
      .updateTable('places')
      .set({ player_id: devices.select('player_id'), joined_at: clock.date() })
      .where('code', '=', code)
      .where('person', '=', person)
      .where('player_id', 'is', null)
      .where('name', '<>', '')
      .where((it) => it.exists(devices.select('id')))
      .where((it) => it.not(it.exists(own.select('person')))),
  ];
}

/**
 * A ticket to the caller's own place, if they have one there. Its token is derived from the device's, so however often
 * a device asks, it has one ticket for a place.
 */
export async function ownTicket({ db }: Services, code: string, caller: Caller): Promise<Ticket | undefined> {
  const { player, device } = caller;
  const person = await personOfPlayer(db, code, player.id);
  if (person === undefined) return undefined;
  const digest = createHmac('sha256', device.token).update(`ticket ${code} ${person}`).digest('base64url');
  const token = digest.slice(0, TOKEN_LENGTH);
  const key = keyOf(token);
  const stored = db.selectFrom('tickets').select('person').where('code', '=', code).where('key', '=', key);
  if (await stored.executeTakeFirst()) return { code, token };
  try {
    await db
      .insertInto('tickets')
      .values({ code, key, person, device_id: device.id })
      .onConflict((row) => row.doNothing())
      .execute();
    return { code, token };
  } catch (error) {
    // The place or the device has gone meanwhile.
    if (isConflict(error)) return undefined;
    throw error;
  }
}

export interface TicketPlace {
  readonly person: number;
  readonly name: string;
  readonly player: string | null;
  /** Whether it is a person's place, and no player has it or the ticket. */
  readonly isFree: boolean;
}

export async function placeWithTicket(db: Queries, { code, token }: Ticket): Promise<TicketPlace | undefined> {
  const row = await db
    .selectFrom('tickets')
    .innerJoin('places', (on) =>
      on.onRef('places.code', '=', 'tickets.code').onRef('places.person', '=', 'tickets.person'),
    )
    .select(['places.person', 'places.name', 'places.player_id as player', 'tickets.device_id as device'])
    .where('tickets.code', '=', code)
    .where('tickets.key', '=', keyOf(token))
    .executeTakeFirst();
  return row && { ...row, isFree: row.name !== '' && row.player === null && row.device === null };
}

/**
 * Gives a player the place that a ticket opens, if it is nobody's, and with it the match that the table shows. A bot
 * is given none: the table may know that place as a person's.
 */
export async function adopt(services: Services, ticket: Ticket, caller?: Caller): Promise<Adoption['outcome']> {
  const { db } = services;
  const claimant = claimantOf(caller);
  const { code, token } = ticket;
  const place = await placeWithTicket(db, ticket);
  if (!place) return 'gone';
  if (claimant && place.player === claimant.player) return 'yours';
  if (!claimant || caller?.player.bot || !place.isFree) return 'other';
  if ((await personOfPlayer(db, code, claimant.player)) !== undefined) return 'other';
  const [ticketStep, placeStep] = claimSteps(services, code, keyOf(token), claimant);
  try {
    const seatStep = adoptSeatStep(db, { code, person: place.person, playerId: claimant.player });
    await db.batch([mustChange(placeStep), ticketStep, seatStep]);
    return 'yours';
  } catch (error) {
    // Another request came first.
    if (!isConflict(error)) throw error;
    return (await placeWithTicket(db, ticket))?.player === claimant.player ? 'yours' : 'other';
  }
}
