import type { Answer, Recap, SeatView } from '@foolsgold/protocol';
import type { Entrance, Request, SessionRequest, TableSummary, Ticket } from '@foolsgold/protocol/server';
import type { Census } from './census.ts';
import type { Claimant } from './player-places.ts';

export interface Arrival extends Entrance {
  /** Sent by Play with others, and so admitted only to a free seat at a table that is still listed. */
  readonly isFromList?: boolean;
}

/** The `id` of each person who has to move, and the date by which a slow table needs it. */
export interface TableTurn {
  readonly people: readonly number[];
  readonly dueAt: number | null;
}

export interface TicketHolder extends Ticket {
  readonly address: string;
}

/** A request for what a place knows. With `after`, a cursor, it waits for that to change. */
export interface Look extends TicketHolder {
  readonly after: string | undefined;
  readonly waitMs: number;
}

export interface Looked {
  readonly view: SeatView;
  /** It is news that the request had waited for, which a socket too gets at no cost. */
  readonly isFree: boolean;
}

export interface Asked {
  readonly answer: Answer;
  /** It was a move that has now been played, which counts against no limit. */
  readonly isFree: boolean;
}

/**
 * All that the routes ask of tables in memory. It takes and gives plain data, so another process can answer.
 * `address` is what the request counts against in the limits.
 */
export interface TableGateway {
  summary(code: string, address: string): Promise<TableSummary | null>;
  /** Null if the claimant's player has a place there already. */
  enter(code: string, entrance: Arrival, address: string, claimant: Claimant | null): Promise<Ticket | null>;
  /** The address of a socket for a ticket's holder. */
  reserve(code: string, request: Omit<SessionRequest, 'protocol'>, address: string): Promise<string>;
  /** Null if a wait has ended with no news, which it may do early. `signal` says that nobody wants the answer any more. */
  look(look: Look, signal?: AbortSignal): Promise<Looked | null>;
  ask(holder: TicketHolder, request: Request): Promise<Asked>;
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
  /** Has a table's banned players leave, and gives others their forced names. */
  enforce(code: string): Promise<void>;
  /** Has every process read the policy again. `banned` is a player who has just been. */
  refreshPolicy(banned: string | null): Promise<void>;
  /** One for each process, or `null` for one that does not answer. */
  census(): Promise<(Census | null)[]>;
  /** Closes the sockets and waiting requests of tickets that have been deleted, at any table. `keys` are the hashes of their tokens. */
  endTickets(keys: readonly string[]): Promise<void>;
  /** For each table in memory, by its code. */
  playersOnline(): Promise<Record<string, number>>;
}
