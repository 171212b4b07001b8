import type { Form } from './packed-events.ts';
import type { Answer, ChatLine, Command, MadeClaim, MatchInfo, TableInfo, You } from './table.ts';

/** Rises when a client of the last build could no longer follow. */
export const PROTOCOL = 1;

/** The Colyseus message types. Each carries UTF-8 JSON as bytes. */
export const MESSAGE = { ask: 1, answer: 2 } as const;

/** How often the server sends a beat on a socket that has carried nothing else, so that its client can tell a quiet table from a dead line. */
export const BEAT_MS = 5000;
/** A beat is an empty frame. One of this byte alone says that the next may take `RESTING_BEAT_MS`. */
export const RESTING_BEAT = 0;
export const RESTING_BEAT_MS: number = 3 * BEAT_MS;

/** Why the server closed a socket. After any code but `replaced` and `gone`, a client rejoins. */
export const CLOSED = { again: 4100, replaced: 4101, gone: 4102, flood: 4103 } as const;

export interface SessionRequest {
  readonly protocol: number;
  readonly token: string;
  /** Names one tab across its sockets. */
  readonly holder: string;
  /** Whether to take the place from another holder. A rejoin does not, so two tabs never fight. */
  readonly takeOver: boolean;
}

export interface Session {
  /** The socket to open, under `api/`. It works once. */
  readonly socket: string;
  readonly build: string;
  readonly maxMessageBytes: number;
  /** The front page on the local network, for a client on the server's own machine: no phone can open `localhost`. */
  readonly nearby?: string;
}

export interface MoveRequest {
  readonly type: 'move';
  readonly match: string;
  /** How many moves this seat had made before these. */
  readonly after: number;
  /** The stretch that the moves were chosen in, unless they follow moves that are still unanswered. */
  readonly stretch?: string;
  readonly moves: readonly string[];
}

export interface EntropyRequest {
  readonly type: 'entropy';
  readonly commitment: string;
  readonly entropy: string;
  /** The person has given some from another device, and this is to join it. */
  readonly extra?: true;
}

export type Request = Command | MoveRequest | EntropyRequest;

export interface Ask {
  readonly id: number;
  readonly request: Request;
}

export interface Reply {
  /** `null` if the message was too broken to have one. */
  readonly id: number | null;
  readonly answer: Answer;
}

/** The part of the synced state that everyone gets. Its deadline is on the server's clock. */
export interface PublicSide {
  readonly table: TableInfo;
  readonly match: (Omit<MatchInfo, 'own' | 'played' | 'events' | 'claims'> & { readonly stretch: string }) | null;
  /** What the numbers in packed events stand for. */
  readonly forms: readonly Form[];
}

/** The part of the synced state behind one client's view. */
export interface PrivateSide {
  readonly you: You;
  readonly own: unknown;
  readonly played: number | null;
  /** This person's random input as the server holds it: for the next deal, and in the current match. */
  readonly entropy: { readonly next: string; readonly dealt: string };
  /** Likewise for input from further devices, if there is any. In the current match it is everyone's. */
  readonly extraEntropy?: { readonly next: readonly string[]; readonly dealt: readonly string[] };
}

/** Replaces a list from index `from` on. */
export interface Tail<Item> {
  readonly from: number;
  readonly items: readonly Item[];
}

/** What a socket is told besides the state and the events, when there is any of it. */
export interface Talk {
  /** The events of this update are the match's from its start. */
  readonly anew?: true;
  /** The server's clock, with each new deadline. It is never set, so it may differ from the date. */
  readonly now?: number;
  readonly claims?: Tail<MadeClaim>;
  /** Lines that this socket has not had yet. */
  readonly chat?: readonly ChatLine[];
  /** `chat` is all that this person may now read, in place of what they had. */
  readonly wholeChat?: true;
}

/** How many chat lines a table keeps. */
export const CHAT_HISTORY = 100;

/** The key of the entry for a whole document. */
export const ROOT = '';

/** An entry that begins with one of these is an object or an array whose members are entries of their own. */
export const BRANCH = { object: '#', array: '@' } as const;
