import { parseCode } from '@foolsgold/protocol';
import {
  entranceSchema,
  newTableSchema,
  PROTOCOL,
  protocolSchema,
  type Session,
  sessionSchema,
  type TableSummary,
} from '@foolsgold/protocol/server';
import { type Request, Router } from 'express';
import { addressOf } from '../http/address.ts';
import { isLocal } from '../http/local.ts';
import { readBuild } from '../http/page.ts';
import { isSecret } from '../http/secret.ts';
import { refuse } from '../settings/failures.ts';
import { parseMessage } from '../settings/parse-message.ts';
import type { TableGateway } from './gateway.ts';
import type { TableRegistry } from './registry.ts';
import type { Services } from './services.ts';

export interface TableRouteParts {
  readonly services: Services;
  readonly registry: TableRegistry;
  readonly gateway: TableGateway;
  readonly pageDir: string;
  /** The front page on the local network, as of now: a laptop changes networks. */
  readonly network: () => readonly string[];
}

/** A code may come with spaces or as a whole link, and reading it takes time that grows faster than its length. */
const LONGEST_CODE = 256;

function codeIn({ params }: Request<{ code: string }>): string | undefined {
  return params.code.length <= LONGEST_CODE ? parseCode(params.code) : undefined;
}

/** The routes to tables, under `/api`, as docs/protocol.md has them. */
export function tableRoutes({ services, registry, gateway, pageDir, network }: TableRouteParts): Router {
  const { settings } = services;
  const { tables, guesses, passwords } = services.limits;

  /** An address that has used up its tries is refused before the comparison, and so learns nothing from more. */
  function checkPassword(request: Request, password: string | undefined): void {
    if (settings.HOST_PASSWORD === undefined) return;
    if (!password) refuse('password-needed');
    const refund = passwords.take(addressOf(request));
    if (!isSecret(password, settings.HOST_PASSWORD)) refuse('wrong-password');
    refund();
  }

  /** Checked again after the look-up, right or wrong, so that guesses sent all at once cannot outrun the limit. */
  async function guess(request: Request<{ code: string }>): Promise<TableSummary> {
    const code = codeIn(request) ?? refuse('no-such-table');
    const address = addressOf(request);
    guesses.check(address);
    const table = await gateway.summary(code, address);
    if (table) guesses.check(address);
    else guesses.take(address);
    return table ?? refuse('no-such-table');
  }

  const router = Router();

  router.post('/tables', async (request, response) => {
    const { password, ...wanted } = parseMessage(newTableSchema, request.body);
    checkPassword(request, password);
    const refund = tables.take(addressOf(request));
    const ticket = await registry.create(wanted, addressOf(request)).catch((error: unknown) => {
      refund();
      throw error;
    });
    response.status(201).json(ticket);
  });

  router.get('/tables/:code', async (request, response) => {
    response.json(await guess(request));
  });

  router.post('/tables/:code/places', async (request, response) => {
    const entrance = parseMessage(entranceSchema, request.body);
    response.status(201).json(await gateway.enter((await guess(request)).code, entrance, addressOf(request)));
  });

  router.post('/tables/:code/sessions', async (request, response) => {
    const build = await readBuild(pageDir);
    if (parseMessage(protocolSchema, request.body).protocol !== PROTOCOL) refuse('wrong-protocol', { build });
    const { token, holder, takeOver } = parseMessage(sessionSchema, request.body);
    const code = codeIn(request) ?? refuse('bad-ticket');
    const socket = await gateway.reserve(code, { token, holder, takeOver }, addressOf(request));
    const nearby = settings.PUBLIC_URL === undefined && isLocal(request) ? network()[0] : undefined;
    response.status(201).json({ socket, build, maxMessageBytes: settings.MAX_MESSAGE_BYTES, nearby } satisfies Session);
  });

  router.get('/matches/:id', async (request, response) => {
    const { id } = request.params;
    response.json(
      await registry.finishedMatch(/^[0-9a-f]{32}$/.test(id) ? id : refuse('no-such-match'), addressOf(request)),
    );
  });

  return router;
}
