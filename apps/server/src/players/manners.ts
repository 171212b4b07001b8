// A player's own side of blocks and reports: their list of blocks, their download, and two players who become one.
import { Router } from 'express';
import type { Database } from '../db/database.ts';
import type { Belongings } from './belongings.ts';
import { blocksOf, MOST_BLOCKS, moveBlocksSteps, unblock } from './blocks.ts';
import type { Callers } from './callers.ts';
import { moveReportsSteps, reportsOfPlayer } from './reports.ts';
import { isId } from './secrets.ts';

/** Under `/api`. A block is made at a table, where the two meet. */
export function blockRoutes(db: Database, callers: Callers): Router {
  const router = Router();

  router.get('/me/blocks', async (request, response) => {
    const { player } = await callers.need(request, response);
    response.json({ blocks: await blocksOf(db, player.id, MOST_BLOCKS) });
  });

  router.delete('/me/blocks/:id', async (request, response) => {
    const { player } = await callers.need(request, response);
    if (isId(request.params.id)) await unblock(db, player.id, 'id', request.params.id);
    response.json({ ok: true });
  });

  return router;
}

/** Deletion needs nothing here: the rows go with the player's. */
export function withManners(db: Database, belongings: Belongings): Belongings {
  return {
    ...belongings,
    moveSteps: (from, to) => [
      ...belongings.moveSteps(from, to),
      ...moveBlocksSteps(db, from, to),
      ...moveReportsSteps(db, from, to),
    ],
    download: async (player, address) => ({
      ...(await belongings.download(player, address)),
      blocks: await blocksOf(db, player),
      reports: await reportsOfPlayer(db, player),
    }),
  };
}
