import { fork } from 'node:child_process';
import { once } from 'node:events';
import { guarded } from '../contenders/guarded.ts';
import { progress } from '../figures.ts';
import { hosting } from '../host.ts';
import { NUISANCES } from '../nuisances.ts';
import { Crowd } from '../play.ts';
import type { Recording } from '../recordings.ts';

const NUISANCE = new URL('../nuisance-process.js', import.meta.url);
const TABLES = 5;
const PACE_MS = 100;

interface Figures {
  readonly p50Ms: number;
  readonly p99Ms: number;
  readonly stallMs: number;
  readonly liveMb: number;
}

function beside(name: string, recordings: readonly Recording[], moves: number): Promise<Figures> {
  return hosting(guarded, async (host) => {
    const crowd = new Crowd(host, await guarded.seat(host.url, TABLES, recordings));
    await crowd.play({ upTo: () => 20 });
    const nuisance = fork(NUISANCE, [name, host.url]);
    const failed = once(nuisance, 'exit').then(() => 'failed');
    const heard = async (): Promise<void> => {
      if ((await Promise.race([once(nuisance, 'message'), failed])) === 'failed') throw new Error(`"${name}" failed.`);
    };
    try {
      await heard();
      const endWatch = await host.watchStalls();
      nuisance.send('begin');
      const { p50Ms, p99Ms } = await crowd.play({ upTo: (_, played) => played + moves, paceMs: PACE_MS });
      nuisance.send('stop');
      await heard();
      return { p50Ms, p99Ms, stallMs: (await endWatch()).longestMs, liveMb: (await host.liveBytes()) / 1e6 };
    } finally {
      nuisance.kill();
      crowd.leave();
    }
  });
}

/** Some ordinary tables' delay, and the server's memory, beside each nuisance and as a ratio to having none. */
export async function neighbour(recordings: readonly Recording[], isQuick: boolean): Promise<object> {
  const rows: Record<string, Figures & { p99Ratio: number; liveRatio: number }> = {};
  for (const name of Object.keys(NUISANCES)) {
    progress(`Beside ${name}`);
    const figures = await beside(name, recordings, isQuick ? 30 : 100);
    const alone = rows.nothing ?? figures;
    rows[name] = { ...figures, p99Ratio: figures.p99Ms / alone.p99Ms, liveRatio: figures.liveMb / alone.liveMb };
  }
  return { beside: rows };
}
