import type { Act } from '@foolsgold/protocol/admin';
import { json, type Request, Router } from 'express';
import { isLocal } from '../http/local.ts';
import { isSecret } from '../http/secret.ts';
import { refuse } from '../settings/failures.ts';
import { parseAct } from './act-schema.ts';
import { perform, wasThere } from './acts.ts';
import { COMMAND } from './log.ts';
import { type PageRouteParts, withNearbyLink } from './page-routes.ts';

function bears({ headers }: Request, token: string): boolean {
  return isSecret(/^Bearer (.*)$/i.exec(headers.authorization ?? '')?.[1] ?? '', token);
}

/** `/metrics`, and the routes that the operator's commands call with the token in the server's note. */
export function operatorRoutes({ services, local, office, network }: PageRouteParts, operatorToken: string): Router {
  const { settings, metrics } = services;
  const { registry, gateway } = local;
  const remove = (act: Act): Promise<boolean> => wasThere(perform(office, COMMAND, act));
  const router = Router();
  router.get('/metrics', async (request, response) => {
    const token = settings.METRICS_TOKEN;
    if (!(token === undefined ? isLocal(request) : bears(request, token))) refuse('operator-only');
    metrics.players.set(Object.values(await registry.playersOnline()).reduce((sum, count) => sum + count, 0));
    response.type(metrics.contentType).send(await metrics.text());
  });

  router.use('/operator', (request, _, next) => (bears(request, operatorToken) ? next() : refuse('operator-only')));
  router.get('/operator/hello', (_, response) => void response.json(true));
  router.get('/operator/online', async (_, response) => void response.json(await gateway.playersOnline()));
  router.delete('/operator/tables/:code', async ({ params }, response) => {
    response.json(await remove({ type: 'close-table', table: params.code }));
  });
  router.delete('/operator/players/:id', async ({ params }, response) => {
    response.json(await remove({ type: 'delete-player', player: params.id }));
  });
  router.delete('/operator/matches/:id', async ({ params: { id } }, response) => {
    response.json(await remove({ type: 'delete-match', match: id }));
  });
  router.post('/operator/acts', json({ inflate: false }), async (request, response) => {
    const act = parseAct(request.body);
    const result = await perform(office, COMMAND, act);
    response.json(withNearbyLink(result, act.type === 'invite' ? network()[0] : undefined));
  });
  return router;
}
