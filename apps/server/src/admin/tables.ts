import type { Failure } from '@foolsgold/protocol';
import { databaseIn, isInUse, OperatorError, quoted } from '../db/backup/database-file.ts';
import { openDatabase } from '../db/open.ts';
import { withConnection } from '../db/postgres-pool.ts';
import { stoppedServers } from '../db/postgres-servers.ts';
import { SECOND } from '../settings/clock.ts';
import type { Storage } from '../settings/settings.ts';
import { type ListedTable, TableStore } from '../tables/store.ts';
import { type Note, readNotes } from './note.ts';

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

/** A server, and the folder whose note names it. */
interface Server extends Note {
  readonly folder: string;
}

function callServer(
  { url, token, folder }: Server,
  method: string,
  path: string,
  until?: AbortSignal,
): Promise<Response> {
  const signal = until ?? AbortSignal.timeout(PATIENCE_MS);
  return fetch(url + path, { method, headers: { authorization: `Bearer ${token}` }, signal }).catch(() => {
    throw new OperatorError(`The server of ${quoted(folder)} does not answer at ${url}.`);
  });
}

export async function askServer<Answer>(
  server: Server,
  method: string,
  path: string,
  until?: AbortSignal,
): Promise<Answer> {
  const response = await callServer(server, method, `operator/${path}`, until);
  if (response.ok) return (await response.json()) as Answer;
  throw new OperatorError(`The server at ${server.url} answered ${response.status}. Its log may say why.`);
}

/** The first of the folder's servers to answer. The token shows that what answers at an address is that server. */
async function findServer(folder: string): Promise<Server> {
  const servers = (await readNotes(folder)).map((note) => ({ ...note, folder }));
  if (servers.length === 0) throw new OperatorError(`No server has said that it serves ${quoted(folder)}.`);
  const search = new AbortController();
  const timer = setTimeout(() => search.abort(), PATIENCE_MS);
  try {
    return await Promise.any(
      servers.map((server) => askServer(server, 'GET', 'hello', search.signal).then(() => server)),
    );
  } catch (error) {
    throw (error as AggregateError).errors[0];
  } finally {
    clearTimeout(timer);
    search.abort();
  }
}

/** Undefined if none is using the database. Throws if one is, but cannot be reached from the folder. */
export async function serverOf({ DATA_DIR, DATABASE_URL }: Storage): Promise<Server | undefined> {
  const isServed =
    DATABASE_URL === undefined ? isInUse(databaseIn(DATA_DIR)) : !(await withConnection(DATABASE_URL, stoppedServers));
  return isServed ? findServer(DATA_DIR) : undefined;
}

async function withStore<Value>(storage: Storage, work: (store: TableStore) => Promise<Value>): Promise<Value> {
  const db = await openDatabase(storage, 'command');
  return work(new TableStore(db)).finally(() => db.close());
}

function lineOf({ code, game, players, bots, expiresAt, match }: ListedTable, online: number): TableLine {
  const phase = game === null ? 'damaged' : match === 'playing' || match === 'over' ? match : 'lobby';
  return { code, game, phase, players, bots, online, expires: new Date(expiresAt).toISOString() };
}

/** Every stored table, by code, whether or not a server is running. */
export async function listTables(storage: Storage): Promise<TableLine[]> {
  const server = await serverOf(storage);
  const online = server ? await askServer<Record<string, number>>(server, 'GET', 'online') : {};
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
  const server = await serverOf(storage);
  return server
    ? askServer(server, 'DELETE', `tables/${encodeURIComponent(code)}`)
    : withStore(storage, (store) => store.deleteTable(code));
}

/** The address of the folder's server. Throws unless it is running and can store a move. */
export async function readyServer({ DATA_DIR }: Storage): Promise<string> {
  const server = await findServer(DATA_DIR);
  const { url } = server;
  const response = await callServer(server, 'GET', 'readyz');
  if (response.ok) return url;
  const { code } = (await response.json()) as Failure;
  const why = code === 'cluster-down' ? 'reach Redis' : 'write to its database';
  throw new OperatorError(`The server at ${url} is running, but cannot ${why}.`);
}
