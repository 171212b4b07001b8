import { setTimeout as sleep } from 'node:timers/promises';
import { at } from '@foolsgold/rules';
import type { Contender } from '../contender.ts';
import { checkResuming, loggingPeer, snapshotPeer } from '../contenders/durable-peer.ts';
import { ours } from '../contenders/ours.ts';
import { cpuMicrosOf } from '../cpu.ts';
import { PostgresServer } from '../daemons.ts';
import { medians, progress } from '../figures.ts';
import { type Host, hostingAll, type Stocking } from '../host.ts';
import { metered } from '../meter.ts';
import { Crowd, playWhole, share } from '../play.ts';
import type { Recording } from '../recordings.ts';
import { commitsOf, settingsOf, withDaemon } from '../services.ts';

const PLANS = {
  full: { runs: 3, warmTables: 100, tables: 100 },
  quick: { runs: 1, warmTables: 20, tables: 20 },
};
const PEERS = [loggingPeer, snapshotPeer];
/** boardgame.io's clients have a move before the database does, and are not told when it is stored. */
const LAST_WRITE_MS = 500;

type Row = Record<
  'cpuMicrosPerMove' | 'serverMicros' | 'postgresMicros' | 'movesPerSecond' | 'movesPerCommit' | 'loadPercent',
  number
>;

/** A contender's running server, with a database of its own, and its runs so far. */
interface Entrant {
  readonly contender: Contender;
  readonly host: Host;
  readonly database: string;
  readonly runs: Row[];
}

async function measure(postgres: PostgresServer, { host }: Entrant, crowd: Crowd): Promise<Row> {
  const read = async () => ({
    commits: await commitsOf(postgres),
    postgres: cpuMicrosOf(postgres.pid),
    server: (await host.usage()).cpuMicros,
  });
  const { result, used } = await metered(read, () => crowd.play(share(1)).finally(() => sleep(LAST_WRITE_MS)));
  const { moves, movesPerSecond, loadPercent } = result;
  return {
    cpuMicrosPerMove: (used.server + used.postgres) / moves,
    serverMicros: used.server / moves,
    postgresMicros: used.postgres / moves,
    movesPerSecond,
    movesPerCommit: moves / used.commits,
    loadPercent,
  };
}

/** Leaves one match of each recording half played, and looks for them in the database. */
async function proveDurable({ contender, host, database }: Entrant, recordings: readonly Recording[]): Promise<void> {
  const half = share(0.5);
  const crowd = new Crowd(host, await contender.seat(host.url, recordings.length, recordings));
  await crowd.play(half);
  await sleep(LAST_WRITE_MS);
  await checkResuming(database, recordings, (length) => half.upTo(length, 0)).finally(() => crowd.leave());
}

async function race(
  postgres: PostgresServer,
  entrants: readonly Entrant[],
  plan: typeof PLANS.full,
  recordings: readonly Recording[],
): Promise<void> {
  for (const { contender, host } of entrants) {
    progress(`Warming up: ${contender.name}`);
    await playWhole(host, await contender.seat(host.url, plan.warmTables, recordings));
  }
  for (let run = 1; run <= plan.runs; run++) {
    for (const entrant of entrants) {
      const { contender, host, runs } = entrant;
      progress(`Run ${run} of ${plan.runs}: ${contender.name}`);
      const crowd = new Crowd(host, await contender.seat(host.url, plan.tables, recordings));
      // Otherwise one contender's pages could be written out during another's run.
      await postgres.query('CHECKPOINT');
      runs.push(await measure(postgres, entrant, crowd));
      crowd.leave();
    }
  }
}

/** Ours and boardgame.io on one PostgreSQL, flat out. The ratios compare with the cheaper of its set-ups. */
export function durable(recordings: readonly Recording[], isQuick: boolean): Promise<object> {
  const plan = PLANS[isQuick ? 'quick' : 'full'];
  return withDaemon(PostgresServer, async (postgres) => {
    const servers: { contender: Contender; database: string; stock: Stocking }[] = [];
    for (const contender of [ours, ...PEERS]) {
      const database = await postgres.newDatabase();
      servers.push({ contender, database, stock: () => Promise.resolve({ BENCH_STOCKED_URL: database }) });
    }
    const entrants = await hostingAll(servers, async (hosts) => {
      const all = servers.map((server, index): Entrant => ({ ...server, host: at(hosts, index), runs: [] }));
      await race(postgres, all, plan, recordings);
      for (const peer of all.slice(1)) await proveDurable(peer, recordings);
      return all;
    });
    const costOf = ({ runs }: Entrant): number => medians(runs).cpuMicrosPerMove;
    const us = at(entrants, 0);
    const them = entrants.slice(1).reduce((best, peer) => (costOf(peer) < costOf(best) ? peer : best));
    return {
      durableRatio: costOf(them) / costOf(us),
      durableRatioByRun: them.runs.map((row, run) => row.cpuMicrosPerMove / at(us.runs, run).cpuMicrosPerMove),
      against: them.contender.name,
      tables: plan.tables,
      contenders: Object.fromEntries(entrants.map(({ contender, runs }) => [contender.name, medians(runs)])),
      postgres: await settingsOf(postgres),
    };
  });
}
