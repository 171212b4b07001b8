import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { resolve } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { games } from '@foolsgold/rules/games';
import { withClub } from './admin/belongings.ts';
import { doorRoutes } from './admin/door-routes.ts';
import { gate } from './admin/gate.ts';
import { leaveNote } from './admin/note.ts';
import { adminPageRoutes } from './admin/page-routes.ts';
import { watchPolicy } from './admin/policy-watch.ts';
import { operatorRoutes } from './admin/routes.ts';
import { serverOffice } from './admin/server-office.ts';
import { thisThread } from './bots/thinker.ts';
import { inThreads } from './bots/threads.ts';
import { Outbox } from './jobs/outbox.ts';
import { Scheduler } from './jobs/scheduler.ts';
import { TableStore } from './tables/store.ts';
import { openDatabase } from './db/open.ts';
import { isUnverified } from './db/postgres-tls.ts';
import { createApp } from './http/app.ts';
import { siteRoutes } from './http/site.ts';
import { previewRoutes } from './lobby/previews.ts';
import { openLobby } from './lobby/routes.ts';
import { startWebhooks } from './lobby/webhooks/webhooks.ts';
import { Backfill } from './matches/backfill.ts';
import { historyRoutes } from './matches/routes.ts';
import { withKeptVersions } from './mods/keep.ts';
import { openMods } from './mods/open.ts';
import { modRoutes } from './mods/routes.ts';
import { ServerKeys } from './notify/keys.ts';
import { Notifier } from './notify/notifier.ts';
import { notificationRoutes } from './notify/routes.ts';
import { canNotify, withSubscriptions } from './notify/subscriptions.ts';
import { describingRoutes } from './openapi/routes.ts';
import { Callers } from './players/callers.ts';
import { PlayerDeletion } from './players/deletion.ts';
import { deviceRoutes } from './players/device-routes.ts';
import { blockRoutes, withManners } from './players/manners.ts';
import { Policy } from './players/policy.ts';
import { playerRoutes } from './players/routes.ts';
import { hasStandings } from './ratings/boards.ts';
import { RatingsKeeper } from './ratings/keeper.ts';
import { withRatings } from './ratings/own.ts';
import { ratingRoutes } from './ratings/routes.ts';
import { captureColyseusLog } from './realtime/colyseus-log.ts';
import { type LocalTables, openLocalTables } from './realtime/local-tables.ts';
import { seatRoutes } from './seat/routes.ts';
import { SECOND, systemClock } from './settings/clock.ts';
import { AddressLimits } from './settings/limits/address-limits.ts';
import { createLog } from './settings/log.ts';
import { Metrics } from './settings/metrics.ts';
import { isEverywhere, networkUrls } from './settings/network.ts';
import { type Settings, StartError } from './settings/settings.ts';
import { belongingsIn } from './tables/belongings.ts';
import { playerPlaceRoutes } from './tables/player-routes.ts';
import { tableRoutes } from './tables/routes.ts';
import type { Services } from './tables/services.ts';

const PAGE_DIR = fileURLToPath(new URL('../../web/dist', import.meta.url));

/** The settings, and anything that is to differ from the real thing. The server closes a database that it is given. */
export interface ServerOptions extends Partial<
  Omit<Services, 'metrics' | 'mods' | 'limits' | 'store' | 'outbox' | 'scheduler' | 'policy' | 'canNotify'>
> {
  readonly settings: Settings;
  /** The built page. */
  readonly pageDir?: string;
  /** The front page on the local network, given where the server listens. */
  readonly network?: (listening: AddressInfo) => string[];
  /** The certificates, as PEM, that push services are checked against in place of Node's own. */
  readonly pushCa?: string;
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

function notYet(_: unknown, response: ServerResponse): void {
  response.writeHead(503, { 'Retry-After': 1, Connection: 'close' }).end();
}

async function openTables(services: Services, listening: AddressInfo): Promise<LocalTables> {
  const { REDIS_URL } = services.settings;
  if (REDIS_URL === undefined) return openLocalTables(services);
  return (await import('./cluster/cluster.ts')).joinCluster(services, REDIS_URL, listening);
}

/** Throws a `StartError` for anything that the operator can mend. */
export async function startServer(given: ServerOptions): Promise<RunningServer> {
  const { settings, network = networkUrls } = given;
  const pageDir = resolve(given.pageDir ?? PAGE_DIR);
  const log = given.log ?? createLog(settings);
  const clock = given.clock ?? systemClock;
  const currentMods = await openMods(settings, log, given.games ?? games);
  const metrics = new Metrics();
  const basics = { settings, clock, random: given.random ?? randomBytes, log, metrics };
  const db = given.db ?? (await openDatabase(settings, 'server'));
  const policy = new Policy(db, clock);
  const mods = await withKeptVersions(basics, db, currentMods);
  const services: Services = {
    ...basics,
    games: mods.shelf.games,
    mods,
    db,
    store: new TableStore(db),
    outbox: new Outbox(basics, db),
    scheduler: new Scheduler(basics, db),
    thinker:
      given.thinker ??
      (settings.BOT_THREADS === 0
        ? thisThread
        : inThreads({ count: settings.BOT_THREADS, mods: [...mods.loaded.values()], kept: mods.kept, clock, log })),
    limits: new AddressLimits({ settings, clock, metrics }),
    policy,
    canNotify: settings.PUSH_SERVICES.length > 0 ? (code, person) => canNotify(db, code, person) : undefined,
  };
  const stopWatchingPolicy = await watchPolicy(services, policy);
  const backfill = new Backfill(services);
  const ratings = new RatingsKeeper(services);
  captureColyseusLog(services.log);
  if (isUnverified(settings.DATABASE_URL))
    log.warn("PostgreSQL's certificate is not checked without sslmode=verify-full");
  const server: Server = createServer({ headersTimeout: 15 * SECOND, requestTimeout: 30 * SECOND }, notYet);

  async function close(local?: LocalTables, deletion?: PlayerDeletion, notifier?: Notifier): Promise<void> {
    const stopped = new Promise((done) => server.close(done));
    notifier?.stop();
    await stopWatchingPolicy();
    await backfill.stop();
    await ratings.stop();
    await deletion?.stop();
    await Promise.all([services.outbox.stop(), services.scheduler.stop(), local?.registry.close()]);
    // Rooms say goodbye in the next turn.
    await nextTurn();
    await nextTurn();
    await local?.leave();
    local?.rooms.close();
    server.closeAllConnections();
    await Promise.all([stopped, db.close(), services.thinker.close()]);
  }

  const giveUp = async (error: unknown): Promise<never> => {
    await close();
    throw error;
  };
  // The port comes first, since a process tells its cluster where it listens.
  const listening = await listen(server, settings).catch(giveUp);
  const local = await openTables(services, listening).catch(giveUp);
  await local.registry.sweep();
  const operatorToken = randomBytes(32).toString('base64url');
  const nearby = (): string[] => network(listening);
  const { registry, gateway } = local;
  const callers = new Callers(services);
  const endTickets = (keys: readonly string[]): Promise<void> => gateway.endTickets(keys);
  const players = {
    services,
    callers,
    endTickets,
    belongings: withSubscriptions(
      db,
      withRatings(db, withClub(services, withManners(db, belongingsIn(services, gateway)))),
    ),
  };
  const deletion = new PlayerDeletion(players);
  services.outbox.subscribe({ name: 'sockets', types: ['tickets-ended'], handle: ({ keys }) => endTickets(keys) });
  const pushKeys = new ServerKeys(db);
  const notifier = new Notifier(services, gateway, pushKeys, given.pushCa);
  await notifier.start();
  await startWebhooks(services, pageDir);
  const lobby = openLobby(services, callers, registry, gateway);
  const admin = {
    services,
    policy,
    local,
    callers,
    office: serverOffice(services, gateway, deletion),
    network: nearby,
  };
  const app = createApp({
    services,
    pageDir,
    check: () => local.check(),
    gate: gate(services, policy, callers),
    routes: [operatorRoutes(admin, operatorToken), modRoutes(mods), previewRoutes(services, pageDir)],
    api: [
      siteRoutes(settings, () => hasStandings(db)),
      describingRoutes(services),
      lobby.routes,
      tableRoutes({ services, callers, registry, gateway, pageDir, network: nearby }),
      seatRoutes(services, gateway),
      playerRoutes({ ...players, deletion }),
      deviceRoutes({ ...players, network: nearby }),
      blockRoutes(db, callers),
      notificationRoutes(services, callers, pushKeys),
      doorRoutes(services, policy, callers),
      adminPageRoutes(admin),
      historyRoutes(services, callers),
      ratingRoutes(services, callers, ratings),
      playerPlaceRoutes(services, callers, gateway),
    ],
  });
  server.off('request', notYet).on('request', app);
  local.rooms.attach(server);
  services.outbox.start();
  services.scheduler.start(
    (code) => gateway.wake(code),
    () => local.check(),
  );
  backfill.start();
  deletion.start();

  const { address, port } = listening;
  const host = isEverywhere(address) ? 'localhost' : address.includes(':') ? `[${address}]` : address;
  const url = `http://${host}:${port}/`;
  // Not a reason to stop: on a full disk the tables can still be shown.
  const shrug = ({ code }: NodeJS.ErrnoException): void =>
    services.log.warn({ cause: code }, 'cannot keep server.json');
  const removeNote = await leaveNote(settings.DATA_DIR, { format: 1, url, token: operatorToken }).catch(shrug);
  let closing: Promise<void> | undefined;
  return {
    url,
    port,
    network: nearby(),
    close() {
      lobby.stop();
      return (closing ??= Promise.all([close(local, deletion, notifier), removeNote?.().catch(shrug)]).then(() => {}));
    },
  };
}
