import {
  entranceSchema,
  newTableSchema,
  PROTOCOL,
  protocolSchema,
  recapSchema,
  type Session,
  sessionSchema,
  type TableSummary,
  type Ticket,
} from '@foolsgold/protocol/server';
import { type Request, Router } from 'express';
import { addressOf } from '../http/address.ts';
import { isLocal } from '../http/local.ts';
import { readBuild } from '../http/page.ts';
import type { Caller, Callers } from '../players/callers.ts';
import { refuse } from '../settings/failures.ts';
import { parseMessage } from '../settings/parse-message.ts';
import { codeIn } from './code.ts';
import { wantsScreen } from './commands/seating.ts';
import type { TableGateway } from './gateway.ts';
import { asDeclared, withLeaveToOpen } from './opening.ts';
import { claimantOf, ownTicket } from './player-places.ts';
import type { TableRegistry } from './registry.ts';
import type { Services } from './services.ts';

export interface TableRouteParts {
  readonly services: Services;
  readonly callers: Callers;
  readonly registry: TableRegistry;
  readonly gateway: TableGateway;
  readonly pageDir: string;
  /** The front page on the local network, as of now: a laptop changes networks. */
  readonly network: () => readonly string[];
}

/** The routes to tables, under `/api`, as docs/modders/protocol.md has them. */
export function tableRoutes({ services, callers, registry, gateway, pageDir, network }: TableRouteParts): Router {
  const { settings } = services;
  const { guesses } = services.limits;

  /** Checked again after the look-up, right or wrong, so that guesses sent all at once cannot outrun the limit. */
  async function guess(request: Request<{ code: string }>): Promise<TableSummary> {
    const code = codeIn(request.params.code) ?? refuse('no-such-table');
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
    const address = addressOf(request);
    const create = (caller?: Caller): Promise<Ticket> =>
      registry.create(asDeclared(wanted, caller), address, claimantOf(caller));
    const ticket = await withLeaveToOpen(services, address, password, () =>
      callers.asPlayer(request, response, wanted.name, create),
    );
    response.status(201).json(ticket);
  });

  router.get('/tables/:code', async (request, response) => {
    response.json(await guess(request));
  });

  router.post('/tables/:code/places', async (request, response) => {
    const entrance = parseMessage(entranceSchema, request.body);
    const { code } = await guess(request);
    const enter = async (caller?: Caller): Promise<Ticket> =>
      (await gateway.enter(code, asDeclared(entrance, caller), addressOf(request), claimantOf(caller) ?? null)) ??
      (caller && (await ownTicket(services, code, caller))) ??
      refuse('no-place');
    const ticket = await (wantsScreen(entrance)
      ? enter(await callers.find(request, response))
      : callers.asPlayer(request, response, entrance.name, enter));
    response.status(201).json(ticket);
  });

  router.post('/tables/:code/sessions', async (request, response) => {
    const build = await readBuild(pageDir);
    if (parseMessage(protocolSchema, request.body).protocol !== PROTOCOL) refuse('wrong-protocol', { build });
    const { token, holder, takeOver } = parseMessage(sessionSchema, request.body);
    const code = codeIn(request.params.code) ?? refuse('bad-ticket');
    const socket = await gateway.reserve(code, { token, holder, takeOver }, addressOf(request));
    const nearby = settings.PUBLIC_URL === undefined && isLocal(request) ? network()[0] : undefined;
    response.status(201).json({ socket, build, maxMessageBytes: settings.MAX_MESSAGE_BYTES, nearby } satisfies Session);
  });

  router.post('/tables/:code/recap', async (request, response) => {
    const { token } = parseMessage(recapSchema, request.body);
    response.json(await gateway.recap(codeIn(request.params.code) ?? refuse('bad-ticket'), token, addressOf(request)));
  });

  router.get('/matches/:id', async (request, response) => {
    const { id } = request.params;
    response.json(
      await registry.finishedMatch(/^[0-9a-f]{32}$/.test(id) ? id : refuse('no-such-match'), addressOf(request)),
    );
  });

  return router;
}
