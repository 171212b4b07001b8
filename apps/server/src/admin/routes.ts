import { type Request, Router } from 'express';
import { refuse } from '../tables/services.ts';
import type { Parts } from '../tables/routes.ts';
import { isLocal } from '../http/local.ts';
import { isSecret } from '../http/secret.ts';

function bears({ headers }: Request, token: string): boolean {
  return isSecret(/^Bearer (.*)$/i.exec(headers.authorization ?? '')?.[1] ?? '', token);
}

/** `/metrics`, and the routes that the operator's commands call with the token in the server's note. */
export function operatorRoutes({
  services: { settings, metrics },
  floor: { hall, desk },
  operatorToken,
}: Parts): Router {
  const router = Router();
  router.get('/metrics', async (request, response) => {
    const token = settings.METRICS_TOKEN;
    if (!(token === undefined ? isLocal(request) : bears(request, token))) refuse('operator-only');
    metrics.players.set(Object.values(await hall.playersOnline()).reduce((sum, count) => sum + count, 0));
    response.type(metrics.contentType).send(await metrics.text());
  });

  router.use('/operator', (request, _, next) => (bears(request, operatorToken) ? next() : refuse('operator-only')));
  router.get('/operator/hello', (_, response) => void response.json(true));
  router.get('/operator/online', async (_, response) => void response.json(await desk.playersOnline()));
  router.delete('/operator/tables/:code', async ({ params }, response) => {
    response.json(await desk.dissolve(params.code));
  });
  return router;
}
