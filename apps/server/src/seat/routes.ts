import { ApiError, failure } from '@foolsgold/protocol';
import { commandSchema, movesSchema, type Request as TableRequest } from '@foolsgold/protocol/server';
import { type Request, type Response, Router } from 'express';
import * as z from 'zod';
import { addressOf } from '../http/address.ts';
import { SECOND } from '../settings/clock.ts';
import { refuse } from '../settings/failures.ts';
import { weightOf } from '../settings/limits/address-limits.ts';
import { parseMessage } from '../settings/parse-message.ts';
import { codeIn } from '../tables/code.ts';
import type { Looked, TableGateway, TicketHolder } from '../tables/gateway.ts';
import type { Services } from '../tables/services.ts';
import { CURSOR } from './cursor.ts';

/** Less than proxies and HTTP libraries commonly wait for an answer. */
export const LONGEST_WAIT_SECONDS = 25;

const BEARER = /^Bearer +([\w-]{32})$/i;
const NO_TICKET = "Send the token of a ticket to this table, not a player's, as `Authorization: Bearer TOKEN`.";

export const lookSchema: z.ZodType<{ after?: string; wait: number }> = z.object({
  after: z
    .string()
    .refine((text) => text === '' || CURSOR.test(text), 'not the `cursor` of an earlier answer')
    .optional()
    .describe('The `cursor` of the last answer. Without it, or if it is empty, the answer comes at once.'),
  wait: z.coerce
    .number()
    .int()
    .min(0)
    .max(LONGEST_WAIT_SECONDS)
    .default(LONGEST_WAIT_SECONDS)
    .describe('How many seconds to wait for a change.'),
});

type TicketRequest = Request<{ code: string }>;

function holderOf(request: TicketRequest): TicketHolder {
  const token = BEARER.exec(request.headers.authorization ?? '')?.[1];
  if (token === undefined) throw new ApiError({ ...failure('bad-ticket'), message: NO_TICKET });
  return { code: codeIn(request.params.code) ?? refuse('bad-ticket'), token, address: addressOf(request) };
}

function bodyOf<Body>(schema: z.ZodType<Body>, request: Request): Body {
  if (!request.is('json')) refuse('bad-message', { reason: 'send a body with `Content-Type: application/json`' });
  return parseMessage(schema, request.body);
}

/** The plain HTTP seat, under `/api`, as docs/modders/http.md has it. */
export function seatRoutes({ clock, limits }: Services, gateway: TableGateway): Router {
  /** A look may come back early and empty, as when its table moves. The next finds out whether the ticket still works. */
  async function look(request: TicketRequest, signal: AbortSignal): Promise<Looked | undefined> {
    const holder = holderOf(request);
    const { after, wait } = parseMessage(lookSchema, request.query);
    const end = clock.now() + wait * SECOND;
    while (!signal.aborted) {
      const waitMs = Math.max(0, end - clock.now());
      const looked = await gateway.look({ ...holder, after: after || undefined, waitMs }, signal);
      if (looked) return looked;
    }
    return undefined;
  }

  async function ask(holder: TicketHolder, wanted: TableRequest, response: Response): Promise<void> {
    const { answer, isFree } = await gateway.ask(holder, wanted);
    if (isFree) limits.requests.of(holder.address).giveBack();
    response.json(answer);
  }

  const router = Router();

  router.get('/tables/:code/seat', async (request, response) => {
    const address = addressOf(request);
    if (response.closed) return;
    const client = new AbortController();
    response.once('close', () => client.abort());
    const looked = await look(request, client.signal);
    if (!looked) return;
    const text = JSON.stringify(looked.view);
    if (looked.isFree) limits.requests.of(address).giveBack();
    limits.requests.of(address).charge(weightOf('history', text.length));
    response.type('json').send(text);
  });

  router.post('/tables/:code/moves', (request, response) =>
    ask(holderOf(request), { type: 'move', ...bodyOf(movesSchema, request) }, response),
  );

  router.post('/tables/:code/commands', (request, response) =>
    ask(holderOf(request), bodyOf(commandSchema, request), response),
  );

  return router;
}
