import type { Adoption, PlayerTables } from '@foolsgold/protocol';
import type { Ticket } from '@foolsgold/protocol/server';
import { Router } from 'express';
import * as z from 'zod';
import { addressOf } from '../http/address.ts';
import type { Caller, Callers } from '../players/callers.ts';
import { pageOf } from '../players/cookie.ts';
import { refuse } from '../settings/failures.ts';
import { parseMessage } from '../settings/parse-message.ts';
import { codeIn } from './code.ts';
import type { TableGateway } from './gateway.ts';
import { adopt, ownTicket, placeWithTicket } from './player-places.ts';
import { tablesOfPlayer } from './player-tables.ts';
import type { Services } from './services.ts';

const MOST_ADOPTED = 40;

export const tablesPageSchema: z.ZodType<{ after: string }> = z.object({
  after: z
    .string()
    .regex(/^\d{1,4}$/, 'not the `next` of an earlier page')
    .default('0'),
});
const adoptionSchema = z.strictObject({
  tickets: z
    .array(z.strictObject({ code: z.string().regex(/^\w{1,16}$/), token: z.string().max(256) }))
    .max(MOST_ADOPTED),
  name: z.string().optional(),
});

/** The routes to a player's places, under `/api`, as docs/modders/player-api.md has them. */
export function playerPlaceRoutes(services: Services, callers: Callers, gateway: TableGateway): Router {
  const { db, limits } = services;

  async function firstFreeName(tickets: readonly Ticket[]): Promise<string | undefined> {
    const places = await Promise.all(tickets.map((ticket) => placeWithTicket(db, ticket)));
    return places.find((place) => place?.isFree)?.name;
  }

  async function adoptAll(tickets: readonly Ticket[], caller: Caller | undefined): Promise<Adoption[]> {
    const places: Adoption[] = [];
    for (const ticket of tickets) places.push({ code: ticket.code, outcome: await adopt(services, ticket, caller) });
    return places;
  }

  const router = Router();

  router.get('/me/tables', async (request, response) => {
    // For a page, having no player yet is no error.
    const caller = await (pageOf(request) ? callers.find(request, response) : callers.need(request, response));
    const skip = Number(parseMessage(tablesPageSchema, request.query).after);
    const page = caller
      ? await tablesOfPlayer(services, gateway, { player: caller.player.id, skip, address: addressOf(request) })
      : { tables: [], next: null };
    response.json({ player: caller?.player ?? null, ...page } satisfies PlayerTables);
  });

  // A wrong code fails like a table at which the player has no place, so this is no way to learn which codes are in use.
  router.post('/tables/:code/tickets', async (request, response) => {
    const caller = await (pageOf(request) ? callers.find(request, response) : callers.need(request, response));
    const code = codeIn(request.params.code);
    const ticket = caller && code !== undefined ? await ownTicket(services, code, caller) : undefined;
    response.status(201).json(ticket ?? refuse('no-place'));
  });

  router.post('/me/places', async (request, response) => {
    const known = await (pageOf(request) ? callers.find(request, response) : callers.need(request, response));
    const { tickets, name } = parseMessage(adoptionSchema, request.body);
    limits.requests.of(addressOf(request)).charge(tickets.length);
    const freeName = known ? undefined : await firstFreeName(tickets);
    const places = await (freeName === undefined
      ? adoptAll(tickets, known)
      : callers.asPlayer(request, response, name || freeName, (caller) => adoptAll(tickets, caller)));
    response.json({ places });
  });

  return router;
}
