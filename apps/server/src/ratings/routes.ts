import type { StandingsIndex } from '@foolsgold/protocol';
import { MAX_SEATS } from '@foolsgold/rules';
import { type Request, Router } from 'express';
import * as z from 'zod';
import { addressOf } from '../http/address.ts';
import type { Callers } from '../players/callers.ts';
import { refuse } from '../settings/failures.ts';
import { weightOf } from '../settings/limits/address-limits.ts';
import { parseMessage } from '../settings/parse-message.ts';
import type { Services } from '../tables/services.ts';
import { listBoards, LONGEST_PAGE, readBoard } from './boards.ts';
import { ALL_TIME, makeFacet } from './facets.ts';
import type { RatingsKeeper } from './keeper.ts';
import { ratingsOf, ratingsOfMatch } from './own.ts';
import { listSeasons } from './seasons.ts';

const whole = (least: number, most: number) => z.coerce.number().int().min(least).max(most);
const name = z.string().regex(/^\P{Cc}{1,64}$/u, 'expected 1 to 64 printable characters');

export const boardSchema: z.ZodType<{
  game: string;
  season: number;
  side?: string;
  seats?: number;
  after: number;
  limit: number;
}> = z
  .object({
    game: name,
    season: whole(1, 1_000_000).default(ALL_TIME),
    side: name.optional(),
    seats: whole(2, MAX_SEATS).optional(),
    after: whole(0, 100_000_000).default(0),
    limit: whole(1, LONGEST_PAGE).default(50),
  })
  .refine(({ side, seats }) => side === undefined || seats === undefined, 'give side or seats, and not both');

/** The standings, under `/api`, as docs/modders/player-api.md has them. All that they tell comes from matches that have ended. */
export function ratingRoutes({ db, settings, limits }: Services, callers: Callers, keeper: RatingsKeeper): Router {
  /** `size` is how many rows of boards `read` went through, which is charged to the address that asks. */
  async function answerOf<Answer>(
    request: Request,
    read: () => Promise<{ answer: Answer; size: number }>,
  ): Promise<Answer> {
    if (!settings.RATINGS) refuse('ratings-off');
    // Before the address's turn, which a long rebuild would keep from its tables.
    await keeper.catchUp();
    const address = addressOf(request);
    return limits.inTurn(address, async () => {
      limits.requests.checkDebt(address);
      const { answer, size } = await read();
      limits.requests.of(address).charge(weightOf('ratings', size));
      return answer;
    });
  }

  const router = Router();

  router.get('/standings', async (request, response) => {
    const index: StandingsIndex = await answerOf(request, async () => {
      const { boards, size } = await listBoards(db);
      return { answer: { boards, seasons: await listSeasons(db) }, size };
    });
    response.json(index);
  });

  router.get('/standings/:game', async (request, response) => {
    const { game, season, after, limit, ...facet } = parseMessage(boardSchema, { ...request.query, ...request.params });
    const asker = (await callers.find(request, response))?.player.id;
    const board = await answerOf(request, async () => {
      const { page, size } = await readBoard(db, { game, season, facet: makeFacet(facet) }, { after, limit, asker });
      return { answer: page, size };
    });
    response.json(board);
  });

  router.get('/me/ratings', async (request, response) => {
    const { player } = await callers.need(request, response);
    const own = await answerOf(request, async () => {
      const ratings = await ratingsOf(db, player.id);
      return { answer: { ratings }, size: ratings.reduce((sum, { of, season }) => sum + of + (season?.of ?? 0), 0) };
    });
    response.json(own);
  });

  router.get('/matches/:id/ratings', async (request, response) => {
    const { id } = request.params;
    const changes = await answerOf(request, async () => {
      const answer = /^[0-9a-f]{32}$/.test(id) ? await ratingsOfMatch(db, id) : undefined;
      return { answer: answer ?? refuse('no-such-match'), size: 0 };
    });
    response.json(changes);
  });

  return router;
}
