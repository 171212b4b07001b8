import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { resolve } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { games } from '@foolsgold/rules/games';
import { thisThread } from './bots/thinker.ts';
import { inThreads } from './bots/threads.ts';
import { SECOND, systemClock } from './clock.ts';
import { createApp } from './http/app.ts';
import { createLog } from './log.ts';
import { Metrics } from './metrics.ts';
import { isEverywhere, networkUrls } from './network.ts';
import { removeNote, writeNote } from './operator/note.ts';
import { captureColyseusLog } from './room/colyseus-log.ts';
import { Rooms } from './room/rooms.ts';
import type { Services } from './services.ts';
import { type Settings, StartError } from './settings.ts';
import { openSqlite } from './store/sqlite.ts';
import type { Store } from './store/store.ts';
import { Hall } from './table/hall.ts';

const PAGE_DIR = fileURLToPath(new URL('../../web/dist', import.meta.url));

/** The settings, and anything that is to differ from the real thing. The server closes a store that it is given. */
export interface ServerOptions extends Partial<Omit<Services, 'metrics'>> {
  readonly settings: Settings;
  /** The built page. */
  readonly pageDir?: string;
  /** The front page on the local network, given where the server listens. */
  readonly network?: (listening: AddressInfo) => string[];
}

export interface RunningServer {
  /** The front page, as this machine reaches it. */
  readonly url: string;
  readonly port: number;
  /** The front page on the local network, the likeliest address first. */
  readonly network: readonly string[];
  /** Finishes the moves under way, stores the clocks and closes. Clients rejoin the next server by themselves. */
  close(): Promise<void>;
}

const FILE_FAULTS: Readonly<Record<string, string>> = {
  EACCES: 'permission denied',
  EEXIST: 'it is a file, not a folder',
  ENOTDIR: 'a part of the path is a file, not a folder',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
};

async function openStore({ DATA_DIR }: Settings): Promise<Store> {
  try {
    return await openSqlite(DATA_DIR);
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    const cause = FILE_FAULTS[code] ?? message.replace(/\s+/g, ' ');
    throw new StartError(
      `Cannot keep tables in ${JSON.stringify(resolve(DATA_DIR))}: ${cause}. Mend that, or set DATA_DIR.`,
    );
  }
}

async function listen(server: Server, { PORT, HOST }: Settings): Promise<AddressInfo> {
  try {
    await once(server.listen(PORT, HOST), 'listening');
    return server.address() as AddressInfo;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'EADDRINUSE')
      throw new StartError(`Port ${PORT} is in use. Stop what uses it, or set PORT to another.`);
    if (code === 'EACCES') throw new StartError(`This user may not listen on port ${PORT}. Set PORT to 1024 or above.`);
    throw new StartError(
      `Cannot listen on ${HOST ?? 'any address'} (${code}). Set HOST to an address of this machine.`,
    );
  }
}

/** Throws a `StartError` for anything that the operator can mend. */
export async function startServer(given: ServerOptions): Promise<RunningServer> {
  const { settings, pageDir = PAGE_DIR, network = networkUrls } = given;
  const services: Services = {
    settings,
    games: given.games ?? games,
    clock: given.clock ?? systemClock,
    random: given.random ?? randomBytes,
    log: given.log ?? createLog(settings),
    store: given.store ?? (await openStore(settings)),
    thinker: given.thinker ?? (settings.BOT_THREADS === 0 ? thisThread : inThreads(settings.BOT_THREADS)),
    metrics: new Metrics(),
  };
  captureColyseusLog(services.log);
  const hall = new Hall(services);
  const rooms = new Rooms(services);
  const operatorToken = randomBytes(32).toString('base64url');
  const nearby = (): string[] => (server.listening ? network(server.address() as AddressInfo) : []);
  const app = createApp({ services, hall, rooms, pageDir: resolve(pageDir), operatorToken, network: nearby });
  const server: Server = createServer({ headersTimeout: 15 * SECOND, requestTimeout: 30 * SECOND }, app);

  async function close(): Promise<void> {
    const stopped = new Promise((done) => server.close(done));
    await hall.close();
    // Rooms say goodbye in the next turn.
    await nextTurn();
    await nextTurn();
    rooms.close();
    server.closeAllConnections();
    await Promise.all([stopped, services.store.close(), services.thinker.close()]);
  }

  await hall.sweep();
  const { address, port } = await listen(server, settings).catch(async (error: unknown) => {
    await close();
    throw error;
  });
  rooms.attach(server);
  const host = isEverywhere(address) ? 'localhost' : address.includes(':') ? `[${address}]` : address;
  const url = `http://${host}:${port}/`;
  // Not a reason to stop: on a full disk the tables can still be shown.
  const shrug = ({ code }: NodeJS.ErrnoException): void =>
    services.log.warn({ cause: code }, 'cannot keep server.json');
  await writeNote(settings.DATA_DIR, { format: 1, url, token: operatorToken }).catch(shrug);
  let closing: Promise<void> | undefined;
  return {
    url,
    port,
    network: nearby(),
    close: () => (closing ??= Promise.all([close(), removeNote(settings.DATA_DIR).catch(shrug)]).then(() => {})),
  };
}
