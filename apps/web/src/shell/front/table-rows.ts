import type { PlayerTable } from '@foolsgold/protocol';
import type { Place } from '../places.ts';

/** A table as a list shows it. Only the server knows its phase, and whether it waits. */
export interface TableRow extends Partial<Pick<PlayerTable, 'phase' | 'yourTurn' | 'dueAt' | 'bots'>> {
  readonly code: string;
  readonly game: string;
  /** The others at the table. */
  readonly company: readonly string[];
}

const LISTED_FOR_MS = 7 * 24 * 60 * 60 * 1000;

export function rowOf(table: PlayerTable): TableRow {
  return { ...table, company: table.names.filter((name) => table.seat === null || name !== table.name) };
}

/** A table with a time due cannot be taken off the front page, since the turn would be missed. */
export function isDue({ yourTurn, dueAt }: TableRow): boolean {
  return yourTurn === true && typeof dueAt === 'string';
}

/**
 * What the front page lists: the player's tables, and then the places that this browser holds by a ticket alone.
 * Without an answer from the server, every recent ticket counts. A finished game against bots is left out.
 */
export function frontRows(
  tables: readonly PlayerTable[] | undefined,
  held: readonly Place[],
  unlisted: readonly unknown[],
): TableRow[] {
  const own = (tables ?? []).map(rowOf).filter(({ phase, company }) => phase !== 'over' || company.length > 0);
  const byTicket = held.filter(
    ({ code, listed, seenAt, owner }) =>
      listed && Date.now() - seenAt < LISTED_FOR_MS && !(tables && (owner || tables.some((it) => it.code === code))),
  );
  return [...own, ...byTicket].filter((row) => isDue(row) || !unlisted.includes(row.code));
}
