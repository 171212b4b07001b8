import { setTimeout as sleep } from 'node:timers/promises';
import { BEAT_MS, RESTING_BEAT_MS } from '@foolsgold/protocol/server';
import { ours } from '../contenders/ours.ts';
import { progress } from '../figures.ts';
import { hosting } from '../host.ts';
import { Crowd, paced, playWhole, share } from '../play.ts';
import type { Recording } from '../recordings.ts';
import { watchStalls } from '../stalls.ts';

const PACE_MS = 3000;
/** A whole number of the server's rounds of heartbeats. */
const IDLE_MS = 2 * RESTING_BEAT_MS;
/** Until a table counts as at rest. */
const SETTLE_MS = 4 * BEAT_MS;

/** Tables in mid-game: flat out, then at a move every three seconds each, and then doing nothing. */
function crowdOf(tables: number, recordings: readonly Recording[], isQuick: boolean): Promise<object> {
  progress(`${tables} tables`);
  return hosting(ours, async (host) => {
    const warm = new Crowd(host, await ours.seat(host.url, 100, recordings));
    await warm.play(share(1));
    const empty = await host.liveBytes();
    const crowd = new Crowd(host, await ours.seat(host.url, tables, recordings));
    const flatOut = await crowd.play(share(0.25));
    // The clients' garbage is no part of the delays. The server's is left where it is.
    gc?.();
    const [serverStall, loadStall] = [await host.watchStalls(), watchStalls()];
    const { cpuMicrosPerMove, p50Ms, p99Ms, movesPerSecond, loadPercent } = await crowd.play(
      paced(isQuick ? 2 : 40, PACE_MS),
    );
    const [inLoad, inServer] = [loadStall(), await serverStall()];
    const stalls = {
      loadStallMs: inLoad.longestMs,
      serverStallMs: inServer.longestMs,
      serverMajorCollections: inServer.majorCollections,
    };
    await sleep(isQuick ? 0 : SETTLE_MS);
    const before = await host.usage();
    const idleMs = isQuick ? IDLE_MS / 6 : IDLE_MS;
    await sleep(idleMs);
    const idlePercent = (((await host.usage()).cpuMicros - before.cpuMicros) / (idleMs * 1000)) * 100;
    const kbPerTable = ((await host.liveBytes()) - empty) / tables / 1000;
    for (const each of [warm, crowd]) each.leave();
    const steady = { pacedCpuMicrosPerMove: cpuMicrosPerMove, movesPerSecond, p50Ms, p99Ms, loadPercent };
    return { cpuMicrosPerMove: flatOut.cpuMicrosPerMove, ...steady, ...stalls, kbPerTable, idlePercent };
  });
}

/** The cost of a move in each quarter of a game. */
function quarters(tables: number, recordings: readonly Recording[]): Promise<number[]> {
  progress('Quarters of a game');
  return hosting(ours, async (host) => {
    await playWhole(host, await ours.seat(host.url, tables, recordings));
    const crowd = new Crowd(host, await ours.seat(host.url, tables, recordings));
    const costs = [];
    for (const end of [0.25, 0.5, 0.75, 1]) costs.push((await crowd.play(share(end))).cpuMicrosPerMove);
    crowd.leave();
    return costs;
  });
}

export async function scale(recordings: readonly Recording[], isQuick: boolean): Promise<object> {
  const crowds: Record<string, object> = {};
  for (const tables of isQuick ? [200] : [200, 1000, 2000])
    crowds[`${tables} tables`] = await crowdOf(tables, recordings, isQuick);
  return { cpuMicrosPerMoveByQuarter: await quarters(isQuick ? 60 : 400, recordings), crowds };
}
