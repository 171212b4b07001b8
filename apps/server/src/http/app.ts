import { type Failure, failure, type FailureCode } from '@foolsgold/protocol';
import express, { type ErrorRequestHandler, type Express } from 'express';
import { SECOND } from '../settings/clock.ts';
import { modRoutes } from '../mods/routes.ts';
import { failureOf, refuse, type Services } from '../tables/services.ts';
import { api, type Parts } from '../tables/routes.ts';
import { securityHeaders } from './headers.ts';
import { operatorRoutes } from '../admin/routes.ts';
import { servePage } from './page.ts';

/** How long one answer of `/readyz` stands, since each costs a write. */
const READY_MS = 2 * SECOND;

const STATUS: Readonly<Record<string, number>> = {
  'bad-ticket': 401,
  'password-needed': 401,
  'wrong-password': 401,
  'operator-only': 403,
  'wrong-origin': 403,
  'table-locked': 403,
  'not-found': 404,
  'no-such-table': 404,
  'no-such-match': 404,
  'wrong-protocol': 409,
  'mod-missing': 409,
  'mod-changed': 409,
  'too-many-watchers': 409,
  'too-large': 413,
  'too-fast': 429,
  'too-many-guesses': 429,
  'too-many-passwords': 429,
  'too-many-tables': 429,
  'too-many-connections': 429,
  'too-much-stored': 429,
  'share-used': 429,
  'server-error': 500,
  offline: 503,
  'cluster-down': 503,
  'server-full': 503,
  'storage-failed': 503,
} satisfies Partial<Record<FailureCode, number>>;

/** Express and its body parser mark a client's mistakes with a status. */
function mistakeOf({ settings }: Services, error: unknown): Failure | undefined {
  const { status, type } = Object(error) as { status?: unknown; type?: unknown };
  if (typeof status !== 'number' || status >= 500) return undefined;
  if (status === 413) return failure('too-large', { limit: settings.MAX_BODY_BYTES });
  return failure('bad-message', { reason: type === 'entity.parse.failed' ? 'not JSON' : 'the request cannot be read' });
}

function answerErrors(services: Services): ErrorRequestHandler {
  return (error, request, response, _next) => {
    const why = mistakeOf(services, error) ?? failureOf(services, 'server', error);
    if (response.headersSent) return void request.socket.destroy();
    services.metrics.refused(why.code);
    if (why.facts.seconds !== undefined) response.set('Retry-After', String(why.facts.seconds));
    response.removeHeader('Content-Encoding');
    response
      .status(STATUS[why.code] ?? 400)
      .set('Cache-Control', 'no-store')
      .type('json')
      .json(why);
  };
}

export function createApp(parts: Parts): Express {
  const { services } = parts;
  const { settings, clock } = services;
  let probe: { readonly at: number; readonly done: Promise<void> } | undefined;

  const app = express();
  app.disable('x-powered-by');
  app.set('trust proxy', settings.TRUST_PROXY);
  app.use(securityHeaders(settings));
  app.use(['/healthz', '/readyz', '/metrics', '/operator'], (_, response, next) => {
    response.set('Cache-Control', 'no-store');
    next();
  });
  app.get('/healthz', (_, response) => void response.json({ ok: true }));
  app.get('/readyz', async (_, response) => {
    if (!probe || clock.now() - probe.at >= READY_MS) probe = { at: clock.now(), done: parts.floor.check() };
    await probe.done;
    response.json({ ok: true });
  });
  app.use(operatorRoutes(parts));
  app.use('/api/mods', modRoutes(services.mods));
  app.use('/api', api(parts));
  app.use(servePage(parts.pageDir));
  app.use(() => refuse('not-found'));
  app.use(answerErrors(services));
  return app;
}
