import { type Failure, failure, type FailureCode } from '@foolsgold/protocol';
import express, { type ErrorRequestHandler, type Express, json, type RequestHandler, type Router } from 'express';
import type { Basics } from '../settings/basics.ts';
import { SECOND } from '../settings/clock.ts';
import { failureOf, refuse } from '../settings/failures.ts';
import type { AddressLimits } from '../settings/limits/address-limits.ts';
import { addressOf } from './address.ts';
import { securityHeaders } from './headers.ts';
import { isOwnOrigin } from './origin.ts';
import { servePage } from './page.ts';

/** How long one answer of `/readyz` stands, since each costs a write. */
const READY_MS = 2 * SECOND;

const STATUS: Readonly<Record<string, number>> = {
  'bad-ticket': 401,
  'no-player': 401,
  'password-needed': 401,
  'wrong-password': 401,
  'operator-only': 403,
  'staff-only': 403,
  'members-only': 403,
  banned: 403,
  'name-forced': 403,
  'wrong-origin': 403,
  'table-locked': 403,
  'kept-out': 403,
  'list-off': 403,
  'not-found': 404,
  'ratings-off': 404,
  'no-such-season': 404,
  'no-such-table': 404,
  'no-such-match': 404,
  'no-place': 404,
  'no-such-player': 404,
  'no-such-report': 404,
  'no-such-invitation': 404,
  'admin-off': 404,
  'bad-link': 404,
  'no-such-device': 404,
  'no-such-passkey': 404,
  'has-player': 409,
  'season-exists': 409,
  'is-staff': 409,
  'is-banned': 409,
  'too-many-invitations': 409,
  'deals-stopped': 409,
  'too-many-devices': 409,
  'too-many-passkeys': 409,
  'wrong-protocol': 409,
  'mod-missing': 409,
  'mod-changed': 409,
  'too-many-watchers': 409,
  'too-large': 413,
  'too-fast': 429,
  'too-many-guesses': 429,
  'too-many-passwords': 429,
  'too-many-sign-ins': 429,
  'too-many-new-players': 429,
  'too-many-listings': 429,
  'too-many-tables': 429,
  'too-many-connections': 429,
  'too-many-waits': 429,
  'too-much-stored': 429,
  'share-used': 429,
  'server-error': 500,
  offline: 503,
  'cluster-down': 503,
  'server-full': 503,
  'partly-done': 503,
  'storage-failed': 503,
} satisfies Partial<Record<FailureCode, number>>;

/** Express and its body parser mark a client's mistakes with a status. */
function mistakeOf({ settings }: Basics, error: unknown): Failure | undefined {
  const { status, type } = Object(error) as { status?: unknown; type?: unknown };
  if (typeof status !== 'number' || status >= 500) return undefined;
  if (status === 413) return failure('too-large', { limit: settings.MAX_BODY_BYTES });
  return failure('bad-message', { reason: type === 'entity.parse.failed' ? 'not JSON' : 'the request cannot be read' });
}

function answerErrors(services: Basics): ErrorRequestHandler {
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

export interface AppParts {
  readonly services: Basics & { readonly limits: AddressLimits };
  readonly pageDir: string;
  /** Fails unless a move can be stored now. */
  readonly check: () => Promise<void>;
  /** Turns away whoever may not come in. Everything under `/api` is behind it. */
  readonly gate: RequestHandler;
  /** Routes from the root, which do their own guarding. */
  readonly routes: readonly Router[];
  /** Routes under `/api`. A request reaches them once its origin and its address's limit are checked, and its JSON is read. */
  readonly api: readonly Router[];
}

function guardApi({ settings, limits }: AppParts['services']): RequestHandler {
  return (request, response, next) => {
    response.set('Cache-Control', 'no-store');
    if (!isOwnOrigin(settings, request)) refuse('wrong-origin');
    limits.requests.take(addressOf(request));
    next();
  };
}

export function createApp(parts: AppParts): Express {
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
    if (!probe || clock.now() - probe.at >= READY_MS) probe = { at: clock.now(), done: parts.check() };
    await probe.done;
    response.json({ ok: true });
  });
  app.use('/api/mods', parts.gate);
  for (const router of parts.routes) app.use(router);
  app.use('/api', guardApi(services), json({ limit: settings.MAX_BODY_BYTES, inflate: false }), parts.gate);
  for (const router of parts.api) app.use('/api', router);
  app.use(servePage(parts.pageDir));
  app.use(() => refuse('not-found'));
  app.use(answerErrors(services));
  return app;
}
