import type { Ticket } from '@foolsgold/protocol/api';
import { askServer } from './ask.ts';
import { refreshPlayer } from './me.ts';

/** A ticket to the player's own place at a table, if they have one. It never fails, since a table needs no player. */
export async function ownTicket(code: string): Promise<Ticket | undefined> {
  try {
    const { tables, next } = await refreshPlayer();
    const mayHavePlace = next !== null || tables.some((table) => table.code === code);
    return mayHavePlace ? await askServer<Ticket>('POST', `tables/${code}/tickets`, {}) : undefined;
  } catch {
    return undefined;
  }
}
