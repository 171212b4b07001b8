import { seatWishSchema } from '@foolsgold/protocol/server';
import { Router } from 'express';
import * as z from 'zod';
import { addressOf } from '../http/address.ts';
import type { Callers } from '../players/callers.ts';
import { refuse } from '../settings/failures.ts';
import { parseMessage } from '../settings/parse-message.ts';
import type { TableGateway } from '../tables/gateway.ts';
import type { TableRegistry } from '../tables/registry.ts';
import type { Services } from '../tables/services.ts';
import { SeatFinder } from './seat-finder.ts';
import { CURSOR, LONGEST_PAGE, PAGE_SIZE, TableList } from './table-list.ts';
import { Watchers } from './watchers.ts';

export const listPageSchema: z.ZodType<{ after?: string; limit: number; game?: string }> = z.object({
  after: z.string().regex(CURSOR, 'must be the next of an earlier page').optional(),
  limit: z.coerce.number().int().min(1).max(LONGEST_PAGE).default(PAGE_SIZE),
  game: z.string().max(64).optional(),
});

export interface Lobby {
  /** Under `/api`, as docs/modders/player-api.md has them. */
  readonly routes: Router;
  /** Ends the answers to those who watch the list. */
  readonly stop: () => void;
}

export function openLobby(services: Services, callers: Callers, registry: TableRegistry, gateway: TableGateway): Lobby {
  const { settings } = services;
  const list = new TableList(services, gateway);
  const watchers = new Watchers(services, list);
  const finder = new SeatFinder(services, registry, gateway);
  const routes = Router();

  routes.get('/tables', async (request, response) => {
    const wanted = parseMessage(listPageSchema, request.query);
    response.type('json').send(await (await list.read()).page(wanted));
  });

  routes.get('/listing', async (request, response) => {
    // With this status a browser asks no more, and logs no error.
    if (!settings.TABLE_LIST || request.method === 'HEAD') return void response.status(204).end();
    await watchers.add(response, addressOf(request));
  });

  routes.post('/seats', async (request, response) => {
    if (!settings.TABLE_LIST) refuse('list-off');
    const wish = parseMessage(seatWishSchema, request.body);
    const ticket = await callers.asPlayer(request, response, wish.name, (caller) =>
      finder.find(wish, addressOf(request), caller),
    );
    response.status(201).json(ticket);
  });

  return { routes, stop: () => watchers.dismiss() };
}
