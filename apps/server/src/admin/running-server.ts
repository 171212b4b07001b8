// How a command finds the running server, and asks it something.
import { setTimeout as sleep } from 'node:timers/promises';
import { ApiError, type Failure } from '@foolsgold/protocol';
import { databaseIn, isInUse, OperatorError, quoted } from '../db/backup/database-file.ts';
import { withConnection } from '../db/postgres-pool.ts';
import { stoppedServers } from '../db/postgres-servers.ts';
import { SECOND } from '../settings/clock.ts';
import type { Storage } from '../settings/settings.ts';
import { type Note, readNotes } from './note.ts';

const PATIENCE_MS = 8 * SECOND;
const LOOK_MS = 100;

/** A server, and the folder whose note names it. */
interface Server extends Note {
  readonly folder: string;
}

interface Asking {
  readonly body?: object;
  readonly signal?: AbortSignal;
}

function callServer(
  { url, token, folder }: Server,
  method: string,
  path: string,
  { body, signal = AbortSignal.timeout(PATIENCE_MS) }: Asking = {},
): Promise<Response> {
  const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
  return fetch(url + path, { method, headers, body: body && JSON.stringify(body), signal }).catch(() => {
    throw new OperatorError(`The server of ${quoted(folder)} does not answer at ${url}.`);
  });
}

export async function askServer<Answer>(
  server: Server,
  method: string,
  path: string,
  asking?: Asking,
): Promise<Answer> {
  const response = await callServer(server, method, `operator/${path}`, asking);
  if (response.ok) return (await response.json()) as Answer;
  // Only an act has a body, and only an act is refused for a reason that the operator can mend.
  const why = asking?.body && ((await response.json().catch(() => undefined)) as Failure | undefined);
  if (why?.code === 'not-found') throw new OperatorError(`The server at ${server.url} is too old for this command.`);
  if (why) throw new ApiError(why);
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
      servers.map((server) => askServer(server, 'GET', 'hello', { signal: search.signal }).then(() => server)),
    );
  } catch (error) {
    throw (error as AggregateError).errors[0];
  } finally {
    clearTimeout(timer);
    search.abort();
  }
}

async function isTaken({ DATA_DIR, DATABASE_URL }: Storage): Promise<boolean> {
  if (DATABASE_URL === undefined) return isInUse(databaseIn(DATA_DIR));
  return !(await withConnection(DATABASE_URL, stoppedServers));
}

/**
 * Undefined if none is using the database. Throws if something is, but no server can be reached from the folder. That
 * may be another command, or a server that is starting or stopping, so it waits a while for those to finish.
 */
export async function serverOf(storage: Storage): Promise<Server | undefined> {
  const until = performance.now() + PATIENCE_MS;
  while (await isTaken(storage)) {
    try {
      return await findServer(storage.DATA_DIR);
    } catch (error) {
      if (performance.now() < until) await sleep(LOOK_MS);
      else throw new OperatorError(`${(error as Error).message} Its database is in use, perhaps by another command.`);
    }
  }
  return undefined;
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
