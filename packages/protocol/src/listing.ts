// The public list of tables, and Play with others.
import type { TableInfo } from './table.ts';

/** What anyone may know of a table that its host has listed. */
export interface ListedTable {
  readonly code: string;
  readonly game: string;
  readonly phase: TableInfo['phase'];
  /** In the lobby, how many seats there are to fill. After the deal, how many are taken. */
  readonly seats: number;
  /** How many seats a newcomer could take now. With none, they would watch. */
  readonly free: number;
  /** How many of the taken seats are the server's bots. */
  readonly bots: number;
  /** The host's name. */
  readonly host: string;
  /** For a table that plays over days. */
  readonly turnHours?: number;
  readonly mods?: readonly string[];
  readonly rated?: true;
}

export interface TableListPage {
  /** Live tables with free seats, then slow ones with free seats, then those to watch. */
  readonly tables: readonly ListedTable[];
  /** The `after` of the next page; `null` on the last. */
  readonly next: string | null;
}

/** The body of `POST api/seats`. */
export interface SeatWish {
  readonly name: string;
  readonly game: string;
  /** Declares the seat a program's, as on a new table. */
  readonly bot?: boolean;
  /** These two count only if a table has to be opened. */
  readonly options?: unknown;
  readonly password?: string;
}
