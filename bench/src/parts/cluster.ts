import { setTimeout as sleep } from 'node:timers/promises';
import { RESTING_BEAT_MS } from '@foolsgold/protocol/server';
import { at } from '@foolsgold/rules';
import { clustered } from '../contenders/clustered.ts';
import { seatOurs } from '../contenders/ours.ts';
import { cpuMicrosOf } from '../cpu.ts';
import { PostgresServer, RedisServer } from '../daemons.ts';
import { progress } from '../figures.ts';
import { type Host, hostingAll } from '../host.ts';
import { metered, percentOfCore } from '../meter.ts';
import { Crowd, paced, share } from '../play.ts';
import type { Recording } from '../recordings.ts';
import type { Usage } from '../server-process.ts';
import { commitsOf, settingsOf, withDaemon } from '../services.ts';

const PLANS = {
  // The idle time is a whole round of the server's pings.
  full: { tables: 600, moves: 8, idleMs: RESTING_BEAT_MS },
  quick: { tables: 60, moves: 2, idleMs: RESTING_BEAT_MS / 5 },
};
const PACE_MS = 3000;
const PROCESSES = 2;

/** Which process a proxy would send a socket to. */
const ROUTINGS: Readonly<Record<string, (table: number, seat: number) => number>> = {
  /** As cluster-nginx.conf does. No socket is relayed. */
  'by table': (table) => table % PROCESSES,
  /** As a proxy that knows no tables does. Two of a table's five sockets reach the other process, which relays them. */
  spread: (table, seat) => (table + seat) % PROCESSES,
};

async function usageOf(hosts: readonly Host[]): Promise<Usage> {
  const all = await Promise.all(hosts.map((host) => host.usage()));
  return all.reduce((sum, each) => ({ cpuMicros: sum.cpuMicros + each.cpuMicros, bytes: sum.bytes + each.bytes }));
}

interface Cluster {
  readonly hosts: readonly Host[];
  readonly postgres: PostgresServer;
  readonly redis: RedisServer;
}

/** Each has its own Redis and database, since a Redis serves one cluster. */
function withCluster<Result>(postgres: PostgresServer, work: (cluster: Cluster) => Promise<Result>): Promise<Result> {
  return withDaemon(RedisServer, async (redis) => {
    const environment = { BENCH_STOCKED_URL: await postgres.newDatabase(), BENCH_REDIS_URL: redis.url };
    const server = { contender: clustered, stock: () => Promise.resolve(environment) };
    const servers = Array.from({ length: PROCESSES }, () => server);
    return hostingAll(servers, (hosts) => work({ hosts, postgres, redis }));
  });
}

async function measure({ hosts, postgres, redis }: Cluster, crowd: Crowd, plan: typeof PLANS.full): Promise<object> {
  const read = async () => ({
    commits: await commitsOf(postgres),
    servers: (await usageOf(hosts)).cpuMicros,
    postgres: cpuMicrosOf(postgres.pid),
    redis: cpuMicrosOf(redis.pid),
  });
  await crowd.play(share(0.2));
  // The clients' garbage is no part of the delays.
  gc?.();
  const busy = await metered(read, () => crowd.play(paced(plan.moves, PACE_MS)));
  const idle = await metered(read, () => sleep(plan.idleMs));
  const { moves, movesPerSecond, p50Ms, p99Ms, loadPercent } = busy.result;
  return {
    serverMicros: busy.used.servers / moves,
    postgresMicros: busy.used.postgres / moves,
    redisMicros: busy.used.redis / moves,
    movesPerSecond,
    commitsPerSecond: busy.used.commits / busy.seconds,
    p50Ms,
    p99Ms,
    serverPercent: percentOfCore(busy.used.servers, busy.seconds),
    loadPercent,
    idleServerPercent: percentOfCore(idle.used.servers, idle.seconds),
    idlePostgresPercent: percentOfCore(idle.used.postgres, idle.seconds),
    idleRedisPercent: percentOfCore(idle.used.redis, idle.seconds),
  };
}

/** Two of our processes with PostgreSQL and Redis: tables at a steady pace, and then doing nothing. */
export function cluster(recordings: readonly Recording[], isQuick: boolean): Promise<object> {
  const plan = PLANS[isQuick ? 'quick' : 'full'];
  return withDaemon(PostgresServer, async (postgres) => {
    const routings: Record<string, object> = {};
    for (const [name, processOf] of Object.entries(ROUTINGS)) {
      progress(`${plan.tables} tables, ${name}`);
      routings[name] = await withCluster(postgres, async (running) => {
        const route = (table: number, seat: number): string => at(running.hosts, processOf(table, seat)).url;
        const sittings = await seatOurs(route, plan.tables, recordings);
        const crowd = new Crowd({ usage: () => usageOf(running.hosts) }, sittings);
        return measure(running, crowd, plan).finally(() => crowd.leave());
      });
    }
    return { tables: plan.tables, routings, postgres: await settingsOf(postgres) };
  });
}
