import { keyOf } from '../players/secrets.ts';
import { HttpSeats } from '../seat/http-seats.ts';
import { refuse } from '../settings/failures.ts';
import { takeCensus } from '../tables/census.ts';
import type { TableGateway } from '../tables/gateway.ts';
import { recapOf } from '../tables/recap.ts';
import { TableRegistry } from '../tables/registry.ts';
import type { Services } from '../tables/services.ts';
import { summaryOf } from '../tables/sides.ts';
import { turnOf } from '../tables/turns.ts';
import { Rooms } from './rooms.ts';

/** One process's tables and their sockets, alone or among others. */
export interface LocalTables {
  readonly registry: TableRegistry;
  readonly rooms: Rooms;
  readonly gateway: TableGateway;
  /** Fails unless a table can be held and a move stored now. */
  check(): Promise<void>;
  /** Leaves the cluster. Call it once the registry has closed. */
  leave(): Promise<void>;
}

/** Answers from this process. Throws `HeldElsewhere` for a table that another one holds. */
export function localGateway(services: Services, registry: TableRegistry, rooms: Rooms): TableGateway {
  const seats = new HttpSeats(services, registry);
  return {
    async summary(code, address) {
      const table = await registry.find(code, address);
      return table ? summaryOf(services, table.state) : null;
    },
    async enter(code, entrance, address, claimant) {
      const table = (await registry.find(code, address)) ?? refuse('no-such-table');
      return registry.enter(table, entrance, address, claimant ?? undefined);
    },
    async reserve(code, { token, holder, takeOver }, address) {
      services.limits.checkSockets(address);
      const { table, id } = await registry.redeem({ code, token }, address);
      await table.readBlocks();
      return rooms.reserve(table, { person: id, ticket: keyOf(token), holder, takeOver, address });
    },
    look: (look, signal) => seats.look(look, signal),
    ask: (holder, request) => seats.ask(holder, request),
    async recap(code, token, address) {
      const { table, id } = await registry.redeem({ code, token }, address);
      return recapOf(services, table.state, id, address);
    },
    async turn(code, address) {
      const table = await registry.peek(code, address);
      return table ? turnOf(table.state) : null;
    },
    wake: (code) => registry.wake(code),
    dissolve: (code) => registry.dissolve(code),
    deleteMatch: (code, id) => registry.deleteMatch(code, id),
    erase: (code, player) => registry.erase(code, player),
    enforce: (code) => registry.enforce(code),
    refreshPolicy: async (banned) => services.policy?.refresh(banned),
    census: async () => [await takeCensus(services, await registry.inMemory())],
    endTickets(keys) {
      seats.endTickets(keys);
      return Promise.resolve(rooms.endTickets(keys));
    },
    playersOnline: () => registry.playersOnline(),
  };
}

/** For a process that is in no cluster. */
export async function openLocalTables(services: Services): Promise<LocalTables> {
  const registry = new TableRegistry(services);
  const rooms = await Rooms.open(services);
  const gateway = localGateway(services, registry, rooms);
  return { registry, rooms, gateway, check: () => services.db.check(), leave: () => Promise.resolve() };
}
