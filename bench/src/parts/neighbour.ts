import { guarded } from '../contenders/guarded.ts';
import { progress } from '../figures.ts';
import { hosting } from '../host.ts';
import { Nuisance, NUISANCES } from '../nuisances.ts';
import { Crowd } from '../play.ts';
import type { Recording } from '../recordings.ts';

const TABLES = 5;
const PACE_MS = 100;

interface Figures {
  readonly p50Ms: number;
  readonly p99Ms: number;
  readonly stallMs: number;
  readonly liveMb: number;
}

/** From now on, this process's requests come from another address. Returns the undo. */
function moveHouse(): () => void {
  const { fetch } = globalThis;
  globalThis.fetch = (url, init) => {
    const headers = new Headers(init?.headers);
    headers.set('x-forwarded-for', '192.0.2.1');
    return fetch(url, { ...init, headers });
  };
  return () => void (globalThis.fetch = fetch);
}

function beside(plan: (typeof NUISANCES)[string], recordings: readonly Recording[], moves: number): Promise<Figures> {
  return hosting(guarded, async (host) => {
    const crowd = new Crowd(host, await guarded.seat(host.url, TABLES, recordings));
    await crowd.play({ upTo: () => 20 });
    const moveBack = moveHouse();
    const nuisance = new Nuisance(host.url);
    try {
      const act = await plan(nuisance);
      const endWatch = await host.watchStalls();
      const acting = act();
      const { p50Ms, p99Ms } = await crowd.play({ upTo: (_, played) => played + moves, paceMs: PACE_MS });
      nuisance.isAtWork = false;
      await acting;
      return { p50Ms, p99Ms, stallMs: (await endWatch()).longestMs, liveMb: (await host.liveBytes()) / 1e6 };
    } finally {
      nuisance.leave();
      crowd.leave();
      moveBack();
    }
  });
}

/** Some ordinary tables' delay, and the server's memory, beside each nuisance and as a ratio to having none. */
export async function neighbour(recordings: readonly Recording[], isQuick: boolean): Promise<object> {
  const rows: Record<string, Figures & { p99Ratio: number; liveRatio: number }> = {};
  for (const [name, plan] of Object.entries(NUISANCES)) {
    progress(`Beside ${name}`);
    const figures = await beside(plan, recordings, isQuick ? 30 : 100);
    const alone = rows.nothing ?? figures;
    rows[name] = { ...figures, p99Ratio: figures.p99Ms / alone.p99Ms, liveRatio: figures.liveMb / alone.liveMb };
  }
  return { beside: rows };
}
