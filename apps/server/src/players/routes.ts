import { Router } from 'express';
import * as z from 'zod';
import { addressOf } from '../http/address.ts';
import { refuse } from '../settings/failures.ts';
import { parseMessage } from '../settings/parse-message.ts';
import type { Belongings } from './belongings.ts';
import type { Callers } from './callers.ts';
import { pageOf } from './cookie.ts';
import type { PlayerDeletion } from './deletion.ts';
import { profileOf } from './profile.ts';
import { forcedNameOf } from './sanctions.ts';
import { isoOf, type PlayerServices } from './services.ts';
import { parseName } from './text.ts';

export interface PlayerRouteParts {
  readonly services: PlayerServices;
  readonly callers: Callers;
  readonly belongings: Belongings;
  readonly deletion: PlayerDeletion;
}

const nameSchema = z.strictObject({ name: z.string() });
export const newPlayerSchema: z.ZodType<{ name: string; bot?: boolean }> = nameSchema.extend({
  bot: z.boolean().optional(),
});

/** The routes to a player themselves, under `/api`, as docs/modders/player-api.md has them. */
export function playerRoutes({ services, callers, belongings, deletion }: PlayerRouteParts): Router {
  const { db, settings, clock } = services;
  const router = Router();

  router.post('/players', async (request, response) => {
    const { name, bot } = parseMessage(newPlayerSchema, request.body);
    const known = await callers.find(request, response);
    if (known && pageOf(request)) return void response.json(known.player);
    const made = await callers.create(request, name, bot);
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
    if (name !== ((await forcedNameOf(db, caller.player.id)) ?? name)) refuse('name-forced');
    await db.updateTable('players').set({ name }).where('id', '=', caller.player.id).where('name', '<>', '').execute();
    response.json(await profileOf(db, caller));
  });

  router.get('/me/export', async (request, response) => {
    const caller = await callers.need(request, response);
    const player = await profileOf(db, caller);
    const rest = await belongings.download(player.id, addressOf(request));
    const all = { format: 1, exportedAt: isoOf(clock.date()), player, ...rest };
    response.attachment('foolsgold-player.json').send(JSON.stringify(all, null, 2));
  });

  router.delete('/me', async (request, response) => {
    await deletion.delete((await callers.need(request, response)).player.id);
    await callers.takeBack(request, response);
    response.json({ ok: true });
  });

  return router;
}
