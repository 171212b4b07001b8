import { at } from '@foolsgold/rules';
import type { Contender } from '../contender.ts';
import { floor } from '../contenders/floor.ts';
import { ours } from '../contenders/ours.ts';
import { patchingPeer, peer } from '../contenders/peer.ts';
import { medians, progress } from '../figures.ts';
import { hosting } from '../host.ts';
import { Crowd, paced, playWhole, share } from '../play.ts';
import type { Recording } from '../recordings.ts';

const PLANS = {
  full: { runs: 5, warmTables: 200, tables: 100, pacedMoves: 20, contenders: [ours, peer, patchingPeer, floor] },
  quick: { runs: 1, warmTables: 40, tables: 20, pacedMoves: 6, contenders: [ours, peer, floor] },
};
const PACE_MS = 300;

type Row = Record<
  | 'cpuMicrosPerMove'
  | 'movesPerSecond'
  | 'bytesPerMovePerClient'
  | 'pacedCpuMicrosPerMove'
  | 'pacedP50Ms'
  | 'pacedP99Ms',
  number
>;

function measure(contender: Contender, plan: typeof PLANS.full, recordings: readonly Recording[]): Promise<Row> {
  return hosting(contender, async (host) => {
    const seat = (tables: number): ReturnType<Contender['seat']> => contender.seat(host.url, tables, recordings);
    await playWhole(host, await seat(plan.warmTables));
    const { cpuMicrosPerMove, movesPerSecond, bytesPerMovePerClient } = await playWhole(host, await seat(plan.tables));

    const sittings = await seat(plan.tables);
    const crowd = new Crowd(host, sittings);
    await crowd.play(share(0.4));
    const steady = await crowd.play(paced(plan.pacedMoves, PACE_MS));
    crowd.leave();
    return {
      cpuMicrosPerMove,
      movesPerSecond,
      bytesPerMovePerClient,
      pacedCpuMicrosPerMove: steady.cpuMicrosPerMove,
      pacedP50Ms: steady.p50Ms,
      pacedP99Ms: steady.p99Ms,
    };
  });
}

/** In a process of its own, where no earlier table can leave memory between two readings. */
function weigh(contender: Contender, tables: number, recordings: readonly Recording[]): Promise<number> {
  return hosting(contender, async (host) => {
    const crowds: Crowd[] = [];
    const add = async (count: number): Promise<number> => {
      const crowd = new Crowd(host, await contender.seat(host.url, count, recordings));
      crowds.push(crowd);
      await crowd.play(share(0.5));
      return host.liveBytes();
    };
    const warm = await add(recordings.length * 2);
    const more = (await add(tables)) - warm;
    for (const crowd of crowds) crowd.leave();
    return more / tables / 1000;
  });
}

/** The same games through each contender. Runs take turns, so that a machine that drifts favours none. */
export async function compare(recordings: readonly Recording[], isQuick: boolean): Promise<object> {
  const plan = PLANS[isQuick ? 'quick' : 'full'];
  const runs = new Map(plan.contenders.map((contender): [Contender, Row[]] => [contender, []]));
  for (let run = 1; run <= plan.runs; run++) {
    for (const [contender, rows] of runs) {
      progress(`Run ${run} of ${plan.runs}: ${contender.name}`);
      rows.push(await measure(contender, plan, recordings));
    }
  }
  const rowOf = (contender: Contender): Row => medians(runs.get(contender) ?? []);
  const costsOf = (contender: Contender): number[] => runs.get(contender)?.map((row) => row.cpuMicrosPerMove) ?? [];
  const contenders: Record<string, object> = {};
  for (const contender of plan.contenders) {
    contenders[contender.name] = { ...rowOf(contender), kbPerTable: await weigh(contender, plan.tables, recordings) };
  }
  return {
    cpuRatio: rowOf(peer).cpuMicrosPerMove / rowOf(ours).cpuMicrosPerMove,
    bytesRatio: rowOf(peer).bytesPerMovePerClient / rowOf(ours).bytesPerMovePerClient,
    floorRatio: rowOf(ours).cpuMicrosPerMove / rowOf(floor).cpuMicrosPerMove,
    cpuRatioByRun: costsOf(peer).map((cost, run) => cost / at(costsOf(ours), run)),
    tables: plan.tables,
    contenders,
  };
}
