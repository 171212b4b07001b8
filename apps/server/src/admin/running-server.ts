// How a command finds the running server, and asks it something.
import { ApiError, type Failure } from '@foolsgold/protocol';
import { databaseIn, isInUse, OperatorError, quoted } from '../db/backup/database-file.ts';
import { withConnection } from '../db/postgres-pool.ts';
import { stoppedServers } from '../db/postgres-servers.ts';
import { SECOND } from '../settings/clock.ts';
import type { Storage } from '../settings/settings.ts';
import { type Note, readNotes } from './note.ts';

const PATIENCE_MS = 8 * SECOND;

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

/** Undefined if none is using the database. Throws if one is, but cannot be reached from the folder. */
export async function serverOf({ DATA_DIR, DATABASE_URL }: Storage): Promise<Server | undefined> {
  const isServed =
    DATABASE_URL === undefined ? isInUse(databaseIn(DATA_DIR)) : !(await withConnection(DATABASE_URL, stoppedServers));
  return isServed ? findServer(DATA_DIR) : undefined;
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
