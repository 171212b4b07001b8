import { type Request, Router } from 'express';
import { isLocal } from '../http/local.ts';
import { isSecret } from '../http/secret.ts';
import { deleteMatch, tableShowing } from '../matches/deletion.ts';
import type { PlayerDeletion } from '../players/deletion.ts';
import { isId } from '../players/secrets.ts';
import type { LocalTables } from '../realtime/local-tables.ts';
import { refuse } from '../settings/failures.ts';
import type { Services } from '../tables/services.ts';

function bears({ headers }: Request, token: string): boolean {
  return isSecret(/^Bearer (.*)$/i.exec(headers.authorization ?? '')?.[1] ?? '', token);
}

/** `/metrics`, and the routes that the operator's commands call with the token in the server's note. */
export function operatorRoutes(
  { settings, metrics, log, db }: Services,
  { registry, gateway }: LocalTables,
  deletion: PlayerDeletion,
  operatorToken: string,
): Router {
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
    response.json(await gateway.dissolve(params.code));
  });
  router.delete('/operator/players/:id', async ({ params }, response) => {
    response.json(isId(params.id) && (await deletion.delete(params.id)));
  });
  router.delete('/operator/matches/:id', async ({ params: { id } }, response) => {
    const code = await tableShowing(db, id);
    const wasThere = await (code === undefined ? deleteMatch(db, id) : gateway.deleteMatch(code, id));
    if (wasThere) log.info({ table: code }, 'match deleted');
    response.json(wasThere);
  });
  return router;
}
