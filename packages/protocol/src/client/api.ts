// The front page loads this, so it must stay free of zod and Colyseus.
import type { MatchExport, ModListing, Recap } from '../table.ts';
import { request } from './request.ts';
import type { TableSummary, Ticket } from './types.ts';

export { ApiError } from '../api-error.ts';
export { parseCode } from '../code.ts';
export { type FailureCode, FAILURES } from '../failure.ts';
export { LIMITS } from '../limits.ts';
export { requestAsPage } from './request.ts';
export type { TableSummary, Ticket };

export interface NewTable {
  readonly name: string;
  readonly game: string;
  /** The game's options, where the defaults will not do. */
  readonly options?: unknown;
  readonly mods?: readonly string[];
  /** How many of the server's bots to seat. */
  readonly bots?: number;
  /** Which bot they are, such as `deep`. Left out, the game's default. */
  readonly botKind?: string;
  /** Declares the caller a bot: its place is marked for good, and kept out of ratings. */
  readonly bot?: boolean;
  /** Deals as soon as the host has connected and given its random input. */
  readonly start?: boolean;
  /** Puts the table on the front page for anyone to find. */
  readonly listed?: boolean;
  /** Its matches count for ratings. */
  readonly rated?: boolean;
  /** Hours a turn, from 1 to 336, for a table that plays over days. */
  readonly turnHours?: number | null;
  /** For a server that has answered `password-needed`. */
  readonly password?: string;
}

export interface Entrance {
  /** Empty, with `watch`, for a big screen. */
  readonly name: string;
  readonly watch?: boolean;
  /** Declares the caller a bot: its place is marked for good, and kept out of ratings. */
  readonly bot?: boolean;
  /** For a big screen: the token of its owner's place at the table. The host's opens a locked table. */
  readonly token?: string;
}

/** Opens a table with the caller as its host. Like every call here, it fails with an `ApiError`. */
export function createTable(url: string, table: NewTable): Promise<Ticket> {
  return request(url, 'tables', table);
}

/** Seats the person if a seat is free in the lobby. Otherwise they watch. */
export function enterTable(url: string, code: string, entrance: Entrance): Promise<Ticket> {
  return request(url, `tables/${encodeURIComponent(code)}/places`, entrance);
}

export function lookUpTable(url: string, code: string): Promise<TableSummary> {
  return request(url, `tables/${encodeURIComponent(code)}`);
}

/** A match that is over. */
export function fetchMatch(url: string, id: string): Promise<MatchExport> {
  return request(url, `matches/${encodeURIComponent(id)}`);
}

/** What has happened at a slow table since the seat's last move. */
export function fetchRecap(url: string, { code, token }: Ticket): Promise<Recap> {
  return request(url, `tables/${encodeURIComponent(code)}/recap`, { token });
}

export async function fetchMods(url: string): Promise<readonly ModListing[]> {
  return (await request<{ mods: readonly ModListing[] }>(url, 'mods')).mods;
}
