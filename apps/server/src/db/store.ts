/** A store keeps text and numbers, and reads none of the text: formats belong to those who write them. */
export interface StoredTable {
  /** How many writes and appended entries it has had. */
  readonly revision: number;
  readonly body: string;
  /** Oldest first. */
  readonly chat: readonly string[];
}

export type MatchStatus = 'playing' | 'over' | 'set-aside';

export interface StoredMatch {
  readonly status: MatchStatus;
  readonly head: string;
  readonly log: readonly string[];
  readonly claims: readonly string[];
}

export interface ListedTable {
  readonly code: string;
  readonly body: string;
  readonly expiresAt: number;
  /** Of the match that it refers to. */
  readonly match: MatchStatus | null;
}

export type Row = Readonly<Record<string, unknown>>;

/** From the columns that both databases have. */
export function listedTable({ code, body, expires_at, status }: Row): ListedTable {
  return { code: String(code), body: String(body), expiresAt: Number(expires_at), match: status as MatchStatus | null };
}

/** An item of a list, with its place in the list. */
export interface Numbered {
  readonly number: number;
  readonly text: string;
}

export interface MatchWrite {
  readonly id: string;
  readonly status: MatchStatus;
  /** A match outlives its table until then, and never goes before its table has moved on or gone. */
  readonly expiresAt: number;
  /** For a new match, or in place of the old one when a player's name has changed. */
  readonly head?: string;
  readonly log?: readonly Numbered[];
  readonly claims?: readonly Numbered[];
}

/** One change to one table. All of it is stored, or none. */
export interface Write {
  readonly code: string;
  /** The revision that it builds on; 0 for a new table. */
  readonly revision: number;
  readonly body: string;
  readonly expiresAt: number;
  /** The match that the table now refers to. */
  readonly currentMatch: string | null;
  readonly match?: MatchWrite;
  /** A line replaces one of the same number, which can only be a damaged one. */
  readonly chat?: { readonly lines: readonly Numbered[]; readonly dropBefore: number };
}

/** Entries for the log of a table's match, and no other change. Each counts as one revision of the table. */
export interface Append {
  readonly code: string;
  /** The revision that it builds on. */
  readonly revision: number;
  readonly match: string;
  readonly log: readonly Numbered[];
}

/** Every call fails with a `StoreError`, and with nothing else. */
export interface Store {
  /** Resolves once the write would survive a power cut. */
  write(write: Write): Promise<void>;
  /** The same, for what nearly every write is. */
  append(append: Append): Promise<void>;
  readTable(code: string): Promise<StoredTable | undefined>;
  /** A table without its chat, which can be a hundred times its size. */
  readBody(code: string): Promise<string | undefined>;
  readMatch(id: string): Promise<StoredMatch | undefined>;
  countTables(): Promise<number>;
  /** By code, from the first whose code is after `after`. */
  listTables(after: string, limit: number): Promise<ListedTable[]>;
  /** With its chat, and its match if that is being played. Says whether there was such a table. */
  deleteTable(code: string): Promise<boolean>;
  /** Deletes the tables, and then the matches, whose time has come. */
  expire(now: number): Promise<void>;
  /** Fails unless a write can be made now. */
  check(): Promise<void>;
  /** Waits for the writes under way. */
  close(): Promise<void>;
}
