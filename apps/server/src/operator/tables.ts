import type { Failure } from '@foolsgold/protocol';
import { SECOND } from '../clock.ts';
import type { Storage } from '../settings.ts';
import { openStore } from '../store/open.ts';
import type { ListedTable, Store } from '../store/store.ts';
import { parseTableBody } from '../table/record.ts';
import { takenSeats } from '../table/state.ts';
import { databaseIn, isInUse, OperatorError, quoted } from './database.ts';
import { readNote } from './note.ts';
import { isServed } from './postgres-copy.ts';

const PATIENCE_MS = 8 * SECOND;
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

async function callServer(folder: string, method: string, path: string): Promise<{ url: string; response: Response }> {
  const note = await readNote(folder);
  if (!note) throw new OperatorError(`No server has said that it serves ${quoted(folder)}.`);
  const init = { method, headers: { authorization: `Bearer ${note.token}` }, signal: AbortSignal.timeout(PATIENCE_MS) };
  const response = await fetch(note.url + path, init).catch(() => {
    throw new OperatorError(`The server of ${quoted(folder)} does not answer at ${note.url}.`);
  });
  return { url: note.url, response };
}

async function askServer<Answer>(folder: string, method: string, path: string): Promise<Answer> {
  const { url, response } = await callServer(folder, method, `operator/${path}`);
  if (!response.ok) throw new OperatorError(`The server at ${url} answered ${response.status}. Its log may say why.`);
  return (await response.json()) as Answer;
}

async function hasServer({ DATA_DIR, DATABASE_URL }: Storage): Promise<boolean> {
  return DATABASE_URL === undefined ? isInUse(databaseIn(DATA_DIR)) : isServed(DATABASE_URL);
}

async function withStore<Value>(storage: Storage, work: (store: Store) => Promise<Value>): Promise<Value> {
  const store = await openStore(storage, 'command');
  return work(store).finally(() => store.close());
}

function lineOf({ code, body, expiresAt, match }: ListedTable, online: number): TableLine {
  const expires = new Date(expiresAt).toISOString();
  try {
    const { record } = parseTableBody(body);
    const { choices } = record;
    const seats = takenSeats(record);
    const players = seats.filter(({ bot }) => bot === null).map(({ name }) => name);
    const phase = match === 'playing' || match === 'over' ? match : 'lobby';
    return { code, game: choices.game, phase, players, bots: seats.length - players.length, online, expires };
  } catch {
    return { code, game: null, phase: 'damaged', players: [], bots: 0, online, expires };
  }
}

/** Every stored table, by code, whether or not a server is running. */
export async function listTables(storage: Storage): Promise<TableLine[]> {
  const online = (await hasServer(storage))
    ? await askServer<Record<string, number>>(storage.DATA_DIR, 'GET', 'online')
    : {};
  return withStore(storage, async (store) => {
    const lines: TableLine[] = [];
    for (;;) {
      const page = await store.listTables(lines.at(-1)?.code ?? '', PAGE);
      lines.push(...page.map((table) => lineOf(table, online[table.code] ?? 0)));
      if (page.length < PAGE) return lines;
    }
  });
}

/** Deletes a table and sends its people away. Says whether there was one. */
export async function closeTable(storage: Storage, code: string): Promise<boolean> {
  return (await hasServer(storage))
    ? askServer(storage.DATA_DIR, 'DELETE', `tables/${encodeURIComponent(code)}`)
    : withStore(storage, (store) => store.deleteTable(code));
}

/** The address of the folder's server. Throws unless it is running and can store a move. */
export async function readyServer({ DATA_DIR }: Storage): Promise<string> {
  // The token shows that whatever answers at the note's address is this folder's server.
  await askServer(DATA_DIR, 'GET', 'hello');
  const { url, response } = await callServer(DATA_DIR, 'GET', 'readyz');
  if (response.ok) return url;
  const { code } = (await response.json()) as Failure;
  const why = code === 'cluster-down' ? 'reach Redis' : 'write to its database';
  throw new OperatorError(`The server at ${url} is running, but cannot ${why}.`);
}
