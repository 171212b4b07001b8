// The operator's list of tables.
import type { Storage } from '../settings/settings.ts';
import { type ListedTable, TableStore } from '../tables/store.ts';
import { askServer, serverOf } from './running-server.ts';
import { withDatabase } from './shell-office.ts';

const PAGE = 500;

export interface TableLine {
  readonly code: string;
  readonly game: string | null;
  readonly phase: 'lobby' | 'playing' | 'over' | 'damaged';
  /** The names of the people who have seats. */
  readonly players: readonly string[];
  readonly bots: number;
  /** How many of those people are connected. */
  readonly online: number;
  readonly expires: string;
}

function lineOf({ code, game, players, bots, expiresAt, match }: ListedTable, online: number): TableLine {
  const phase = game === null ? 'damaged' : match === 'playing' || match === 'over' ? match : 'lobby';
  return { code, game, phase, players, bots, online, expires: new Date(expiresAt).toISOString() };
}

/** Every stored table, by code, whether or not a server is running. */
export async function listTables(storage: Storage): Promise<TableLine[]> {
  const server = await serverOf(storage);
  const online = server ? await askServer<Record<string, number>>(server, 'GET', 'online') : {};
  return withDatabase(storage, async (db) => {
    const store = new TableStore(db);
    const lines: TableLine[] = [];
    for (;;) {
      const page = await store.listTables(lines.at(-1)?.code ?? '', PAGE);
      lines.push(...page.map((table) => lineOf(table, online[table.code] ?? 0)));
      if (page.length < PAGE) return lines;
    }
  });
}
