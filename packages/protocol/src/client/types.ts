import type { Receipt } from '@foolsgold/rules';
import type { Answer, Command, Failure, Snapshot, TableInfo } from '../table.ts';

/** The key to one place at one table. Whoever holds the token holds the seat. */
export interface Ticket {
  readonly code: string;
  readonly token: string;
}

/** What anyone with the code may learn before entering. */
export interface TableSummary extends Pick<TableInfo, 'code' | 'game' | 'phase' | 'locked' | 'turnHours'> {
  readonly names: readonly string[];
  readonly seatFree: boolean;
}

export type Status =
  | 'connecting'
  | 'online'
  /** The connection is lost, and is being mended. */
  | 'offline'
  /** Another tab or device took the seat. `resume` takes it back. */
  | 'replaced'
  /** The ticket opens nothing any more: the table expired, or this person left or was removed. */
  | 'gone';

/** Where the random input and the receipts outlive a reload. `localStorage` fits. */
export interface Keeper {
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
  removeItem(key: string): void;
}

export interface ConnectOptions {
  /** The address of the server's front page. */
  readonly url: string;
  readonly ticket: Ticket;
  readonly keeper?: Keeper;
}

/** One place at one table, across any number of sockets. It rejoins by itself for as long as it is open. */
export interface Connection {
  readonly status: Status;
  /** `undefined` until first online. It stays while offline. */
  readonly snapshot: Snapshot | undefined;
  /** Names the page that the server now serves. An open page reloads when this changes. */
  readonly build: string | undefined;
  /** While offline: why the server keeps the table shut, if its match waits for a mod. */
  readonly holdup: Failure | undefined;
  /** Calls back after each change of status or snapshot; a move's view and events arrive together. Returns the undo. */
  subscribe(listener: () => void): () => void;
  /**
   * Plays moves in the notation, without the seat, in order. If one is refused, those before it stand
   * and the answer is its refusal: taking them back would let a player probe the future for free. Sent again
   * after a rejoin until answered, and counted once. When it resolves, the snapshot already shows what was played.
   */
  move(moves: readonly string[]): Promise<Answer>;
  /** Never rejects. */
  send(command: Command): Promise<Answer>;
  /** This player's receipt for the finished match, if this keeper gave the seat's random input. */
  receipt(): Receipt | undefined;
  /** Checks the connection at once, as after waking a phone, and takes a replaced seat back. */
  resume(): void;
  close(): void;
}
