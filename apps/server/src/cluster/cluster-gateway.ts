import { type Presence, requestFromIPC, subscribeIPC } from '@colyseus/core';
import { ApiError, type Failure, failure } from '@foolsgold/protocol';
import { SECOND } from '../settings/clock.ts';
import { failureOf, refuse } from '../settings/failures.ts';
import type { Census } from '../tables/census.ts';
import type { Looked, TableGateway } from '../tables/gateway.ts';
import { HeldElsewhere } from '../tables/ownership.ts';
import type { Services } from '../tables/services.ts';

/** Less than a proxy waits for us, so that a peer that has died does not make this process look dead too. */
const CALL_MS = 1.5 * SECOND;
/** A wait at another process is made of spells this long, so that each process soon finds out if the other has gone. */
const SPELL_MS = 3 * SECOND;
/** A request takes its turn at its table, and a deal first waits for random input. */
const ASK_MS = 10 * SECOND;

type Reply = { readonly value: unknown } | { readonly failure: Failure };

function channelOf(id: string): string {
  return `foolsgold:desk:${id}`;
}

function call(gateway: TableGateway, method: keyof TableGateway, args: unknown[]): Promise<unknown> {
  return (gateway[method] as (...given: unknown[]) => Promise<unknown>)(...args);
}

/** Lets the other processes ask this one about the tables that it holds. */
export function answerPeers(services: Services, presence: Presence, id: string, own: TableGateway): Promise<void> {
  return subscribeIPC(presence, channelOf(id), async (method, args: unknown[]): Promise<Reply> => {
    try {
      return { value: await call(own, method as keyof TableGateway, args) };
    } catch (error) {
      // The table has moved on meanwhile. The client tries again.
      return { failure: error instanceof HeldElsewhere ? failure('offline') : failureOf(services, 'server', error) };
    }
  });
}

/** Answers for any table: here if it is held here or nowhere, and otherwise through its holder. */
export function clusterGateway(presence: Presence, own: TableGateway, others: () => Promise<string[]>): TableGateway {
  async function ask(id: string, method: keyof TableGateway, args: unknown[], ms = CALL_MS): Promise<unknown> {
    const reply = await requestFromIPC<Reply>(presence, channelOf(id), method, args, ms).catch(() => refuse('offline'));
    if ('failure' in reply) throw new ApiError(reply.failure);
    return reply.value;
  }

  function atHolder<Method extends keyof TableGateway>(method: Method, ms?: number): TableGateway[Method] {
    const anywhere = (...args: unknown[]): Promise<unknown> =>
      call(own, method, args).catch((error: unknown) => {
        if (error instanceof HeldElsewhere) return ask(error.holder, method, args, ms);
        throw error;
      });
    return anywhere as TableGateway[Method];
  }

  return {
    summary: atHolder('summary'),
    enter: atHolder('enter'),
    reserve: atHolder('reserve'),
    look: (look, signal) =>
      own.look(look, signal).catch((error: unknown) => {
        if (!(error instanceof HeldElsewhere)) throw error;
        const waitMs = Math.min(look.waitMs, SPELL_MS);
        return ask(error.holder, 'look', [{ ...look, waitMs }], waitMs + CALL_MS) as Promise<Looked | null>;
      }),
    ask: atHolder('ask', ASK_MS),
    recap: atHolder('recap'),
    turn: atHolder('turn'),
    wake: atHolder('wake'),
    dissolve: atHolder('dissolve'),
    deleteMatch: atHolder('deleteMatch'),
    erase: atHolder('erase'),
    enforce: atHolder('enforce'),
    async refreshPolicy(banned) {
      await own.refreshPolicy(banned);
      // A process that does not answer reads it by itself within seconds.
      await Promise.allSettled((await others().catch(() => [])).map((id) => ask(id, 'refreshPolicy', [banned])));
    },
    async census() {
      const ids = await others().catch(() => []);
      const theirs = ids.map((id) => ask(id, 'census', []).catch(() => [null]));
      return (await Promise.all([own.census(), ...theirs])).flat() as (Census | null)[];
    },
    async endTickets(keys) {
      await own.endTickets(keys);
      await Promise.all((await others()).map((id) => ask(id, 'endTickets', [keys])));
    },
    async playersOnline() {
      // A process that does not answer has nobody online.
      const theirs = (await others()).map((id) => ask(id, 'playersOnline', []).catch(() => ({})));
      return Object.assign({}, ...(await Promise.all([own.playersOnline(), ...theirs]))) as Record<string, number>;
    },
  };
}
