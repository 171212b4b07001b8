import type { Recap } from '@foolsgold/protocol';
import type { Entrance, SessionRequest, TableSummary, Ticket } from '@foolsgold/protocol/server';
import type { Claimant } from './player-places.ts';

/** The `id` of each person who has to move, and the date by which a slow table needs it. */
export interface TableTurn {
  readonly people: readonly number[];
  readonly dueAt: number | null;
}

/**
 * All that the routes ask of tables in memory. It takes and gives plain data, so another process can answer.
 * `address` is what the request counts against in the limits.
 */
export interface TableGateway {
  summary(code: string, address: string): Promise<TableSummary | null>;
  /** Null if the claimant's player has a place there already. */
  enter(code: string, entrance: Entrance, address: string, claimant: Claimant | null): Promise<Ticket | null>;
  /** The address of a socket for a ticket's holder. */
  reserve(code: string, request: Omit<SessionRequest, 'protocol'>, address: string): Promise<string>;
  recap(code: string, token: string, address: string): Promise<Recap>;
  turn(code: string, address: string): Promise<TableTurn | null>;
  /** For the scheduler: lets a table do what is due, and says whether there is such a table. */
  wake(code: string): Promise<boolean>;
  /** Deletes a table, and says whether there was one. */
  dissolve(code: string): Promise<boolean>;
  /** Deletes the match that a table shows, and says whether there was one. */
  deleteMatch(code: string, id: string): Promise<boolean>;
  /** Takes a deleted player's name and words out of a table, and has them leave it. */
  erase(code: string, player: string): Promise<void>;
  /** Closes the sockets of tickets that have been deleted, at any table. `keys` are the hashes of their tokens. */
  endTickets(keys: readonly string[]): Promise<void>;
  /** For each table in memory, by its code. */
  playersOnline(): Promise<Record<string, number>>;
}
