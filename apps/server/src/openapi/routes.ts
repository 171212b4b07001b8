import { viewSchemaOf } from '@foolsgold/rules/schemas';
import { Router } from 'express';
import { refuse } from '../settings/failures.ts';
import { parseMessage } from '../settings/parse-message.ts';
import type { Services } from '../tables/services.ts';
import { openApiDocument } from './document.ts';
import { listGames, versionSchema } from './games.ts';

/** What the server says of itself to programs, under `/api`, as docs/modders/http.md has it. Each text is made when first asked for. */
export function describingRoutes({ settings, games, mods }: Services): Router {
  let document: string | undefined;
  let gameList: string | undefined;
  const router = Router();

  router.get('/openapi.json', (_, response) => {
    response.type('json').send((document ??= JSON.stringify(openApiDocument(settings.PUBLIC_URL))));
  });

  router.get('/games', (_, response) => {
    response.type('json').send((gameList ??= JSON.stringify(listGames(games, mods.shelf))));
  });

  router.get('/games/:game/schema', (request, response) => {
    const { version } = parseMessage(versionSchema, request.query);
    response.json(viewSchemaOf(request.params.game, version) ?? refuse('not-found'));
  });

  return router;
}
