import { Router } from 'express';
import * as z from 'zod';
import { parseMessage } from '../settings/parse-message.ts';
import type { Callers } from './callers.ts';
import { pageOf } from './cookie.ts';
import { profileOf } from './profile.ts';
import type { PlayerServices } from './services.ts';
import { parseName } from './text.ts';

const nameSchema = z.strictObject({ name: z.string() });

/** The routes to a player themselves, under `/api`, as docs/protocol.md has them. */
export function playerRoutes(services: PlayerServices, callers: Callers): Router {
  const { db, settings } = services;
  const router = Router();

  router.post('/players', async (request, response) => {
    const { name } = parseMessage(nameSchema, request.body);
    const known = request.headers.authorization === undefined ? await callers.find(request, response) : undefined;
    if (known && pageOf(request)) return void response.json(known.player);
    const made = await callers.create(request, name);
    // A browser that has a player must not lose it to a new cookie.
    const answer = known
      ? { ...made.player, token: made.device.token }
      : await callers.handOver(request, response, made);
    response.status(201).json(answer);
  });

  router.get('/me', async (request, response) => {
    // For a page, having no player yet is no error.
    const caller = await (pageOf(request) ? callers.find(request, response) : callers.need(request, response));
    response.json(caller ? await profileOf(db, caller) : null);
  });

  router.patch('/me', async (request, response) => {
    const caller = await callers.need(request, response);
    const name = parseName(parseMessage(nameSchema, request.body).name, settings.MAX_NAME_LENGTH);
    await db.updateTable('players').set({ name }).where('id', '=', caller.player.id).where('name', '<>', '').execute();
    response.json(await profileOf(db, caller));
  });

  return router;
}
