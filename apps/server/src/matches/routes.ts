import type { HistoryPage } from '@foolsgold/protocol';
import { Router } from 'express';
import * as z from 'zod';
import type { Database } from '../db/database.ts';
import { addressOf } from '../http/address.ts';
import type { Callers } from '../players/callers.ts';
import { refuse } from '../settings/failures.ts';
import { type AddressLimits, weightOf } from '../settings/limits/address-limits.ts';
import { parseMessage } from '../settings/parse-message.ts';
import type { Settings } from '../settings/settings.ts';
import { historyOf, LONGEST_PAGE } from './history.ts';
import { statisticsOf } from './statistics.ts';

const PLAYER_ID = /^[\w-]{1,64}$/;

export const historyPageSchema: z.ZodType<{ after?: string; limit: number }> = z.object({
  after: z.string().optional(),
  limit: z.coerce.number().int().min(1).max(LONGEST_PAGE).default(20),
});

/** A player's history and statistics, under `/api`, as docs/modders/player-api.md has them. No answer tells whether an id is in use. */
export function historyRoutes(
  { db, limits, settings }: { readonly db: Database; readonly limits: AddressLimits; readonly settings: Settings },
  callers: Callers,
): Router {
  const router = Router();

  router.get('/players/:id/matches', async (request, response) => {
    const wanted = parseMessage(historyPageSchema, request.query);
    const { id } = request.params;
    const isOwn = (await callers.find(request, response))?.player.id === id;
    const page: HistoryPage =
      isOwn || (settings.TABLE_LIST && PLAYER_ID.test(id))
        ? await historyOf(db, id, { ...wanted, isListedOnly: !isOwn })
        : { matches: [], next: null };
    limits.requests.of(addressOf(request)).charge(weightOf('results', page.matches.length));
    response.json(page);
  });

  router.get('/players/:id/statistics', async (request, response) => {
    const { player } = await callers.need(request, response);
    if (player.id !== request.params.id) refuse('not-found');
    const address = addressOf(request);
    await limits.inTurn(address, async () => {
      limits.requests.checkDebt(address);
      const { statistics, read } = await statisticsOf(db, player.id);
      limits.requests.of(address).charge(weightOf('results', read));
      response.json(statistics);
    });
  });

  return router;
}
