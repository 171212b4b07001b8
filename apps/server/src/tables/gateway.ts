import type { Entrance, SessionRequest, TableSummary, Ticket } from '@foolsgold/protocol/server';
import type { Rooms } from '../realtime/rooms.ts';
import { refuse, type Services } from './services.ts';
import type { Hall } from './registry.ts';
import { summaryOf } from './sides.ts';

/**
 * All that the routes ask of tables in memory. It takes and gives plain data, so another process can answer.
 * `address` is what the request counts against in the limits.
 */
export interface Desk {
  summary(code: string, address: string): Promise<TableSummary | null>;
  enter(code: string, entrance: Entrance, address: string): Promise<Ticket>;
  /** The address of a socket for a ticket's holder. */
  reserve(code: string, request: Omit<SessionRequest, 'protocol'>, address: string): Promise<string>;
  /** Deletes a table, and says whether there was one. */
  dissolve(code: string): Promise<boolean>;
  /** For each table in memory, by its code. */
  playersOnline(): Promise<Record<string, number>>;
}

/** Answers from this process. Throws `HeldElsewhere` for a table that another one holds. */
export function ownDesk(services: Services, hall: Hall, rooms: Rooms): Desk {
  return {
    async summary(code, address) {
      const table = await hall.find(code, address);
      return table ? summaryOf(services, table.state) : null;
    },
    enter: async (code, entrance, address) =>
      hall.enter((await hall.find(code, address)) ?? refuse('no-such-table'), entrance, address),
    async reserve(code, { token, holder, takeOver }, address) {
      services.limits.checkSockets(address);
      const { table, id } = await hall.redeem({ code, token }, address);
      return rooms.reserve(table, { person: id, holder, takeOver, address });
    },
    dissolve: (code) => hall.dissolve(code),
    playersOnline: () => hall.playersOnline(),
  };
}
