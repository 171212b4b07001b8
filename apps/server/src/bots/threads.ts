import type { Claim } from '@foolsgold/rules';
import { games } from '@foolsgold/rules/games';
import { Piscina } from 'piscina';
import { MINUTE, SECOND } from '../clock.ts';
import type { ReadMod } from '../mods/read.ts';
import { type Question, type Thinker, thisThread } from './thinker.ts';
import type { Job, ModCode } from './worker.ts';

/** Node 20 cannot start a thread from TypeScript, so this is the compiled file whether we run from `src` or `dist`. */
const WORKER = new URL('../../dist/bots/worker.js', import.meta.url);

/** A thread that has not answered by then is ended, and the seat makes any legal move. */
const PATIENCE_MS = 30 * SECOND;

/** Thinks in a pool of threads, so that no bot delays a table. They start when needed and end when idle. */
export function inThreads(
  maxThreads: number,
  mods: readonly ReadMod[] = [],
  worker: URL = WORKER,
  patience: number = PATIENCE_MS,
): Thinker {
  const workerData = mods.flatMap(({ stamp, rules }): ModCode[] =>
    rules ? [{ stamp, bundle: { code: rules.code, imports: rules.imports } }] : [],
  );
  const pool = new Piscina<Job, unknown>({
    filename: worker.href,
    workerData,
    minThreads: 0,
    maxThreads,
    idleTimeout: 5 * MINUTE,
    execArgv: [],
    recordTiming: false,
  });

  let isClosed = false;

  function ask(task: Job['task'], question: Question): Promise<unknown> {
    const { game, ...rest } = question;
    // A game that is neither built in nor made by mods is unknown to the threads. Its one bot picks by chance, at no cost.
    if (!games.includes(game) && !game.mods) return thisThread[task](question);
    const job = { ...rest, task, edition: { game: game.id, version: game.version, mods: game.mods } };
    return new Promise((resolve, reject) => {
      // Once the server is stopping nobody wants the answer, and its loss is no fault to report.
      pool
        .run(job, { signal: AbortSignal.timeout(patience) })
        .then(resolve, (error: unknown) => isClosed || reject(error));
    });
  }

  return {
    move: (question) => ask('move', question),
    speak: (question) => ask('speak', question) as Promise<Claim[]>,
    close() {
      isClosed = true;
      return pool.destroy();
    },
  };
}
