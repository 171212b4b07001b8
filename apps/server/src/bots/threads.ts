import { type Claim, distinct, type Game } from '@foolsgold/rules';
import { games } from '@foolsgold/rules/games';
import type { Logger } from 'pino';
import type { CompiledMod } from '../mods/copies.ts';
import type { Clock } from '../settings/clock.ts';
import { ThreadQueue } from './queue.ts';
import { Suspensions } from './suspensions.ts';
import { BotSuspended, localMind, type Mind, type Question, type Thinker } from './thinker.ts';
import { BotHung, BotThread } from './thread.ts';
import type { Job, ModCode } from './worker.ts';

/** Node 20 cannot start a thread from TypeScript, so this is the compiled file whether we run from `src` or `dist`. */
const WORKER = new URL('../../dist/bots/worker.js', import.meta.url);

export interface ThreadOptions {
  /** The threads for games with no mod's code. Those with some have as many of their own, and at least two. */
  readonly count: number;
  readonly mods: readonly CompiledMod[];
  /** Earlier versions of mods, for the matches that were dealt with them. */
  readonly kept?: readonly CompiledMod[];
  readonly clock: Clock;
  readonly log: Logger;
  readonly worker?: URL;
}

function codeModsOf({ mods = [] }: Game): string[] {
  return mods.filter(({ kind }) => kind !== 'data').map(({ id }) => id);
}

/** Thinks in threads, so that no bot delays a table, and no mod's bot delays the bots of another game. */
export function inThreads({ count, mods: loaded, kept = [], clock, log, worker = WORKER }: ThreadOptions): Thinker {
  const code = [...loaded, ...kept].flatMap(({ stamp, rules }, index): ModCode[] =>
    rules ? [{ stamp, bundle: { code: rules.code, imports: rules.imports }, isKept: index >= loaded.length }] : [],
  );
  const plain = Array.from({ length: count }, () => new BotThread(worker, [], clock));
  const modded = Array.from({ length: Math.max(2, count) }, () => new BotThread(worker, code, clock));
  const [plainQueue, moddedQueue] = [new ThreadQueue(plain), new ThreadQueue(modded)];
  const suspensions = new Suspensions(clock, log);

  function mindIn(thread: BotThread, mods: readonly string[]): Mind {
    async function ask(task: Job['task'], { game, brought, ...rest }: Question): Promise<unknown> {
      if (suspensions.covers(mods)) throw new BotSuspended();
      const edition = { game: game.id, version: game.version, mods: game.mods };
      return thread.ask({ ...rest, task, edition, isBrought: brought !== undefined }).catch((error: unknown) => {
        if (error instanceof BotHung) suspensions.add(mods);
        throw error;
      });
    }
    return {
      move: (question) => ask('move', question),
      speak: (question) => ask('speak', question) as Promise<Claim[]>,
    };
  }

  return {
    lend(game, work, brought) {
      // A game that is neither built in nor made by mods is unknown to the threads. Its one bot picks by chance, at no cost.
      if (!games.includes(game) && !game.mods) return work(localMind);
      const mods = distinct([...codeModsOf(game), ...(brought ? [brought.mod] : [])]);
      return (mods.length === 0 ? plainQueue : moddedQueue).lend(mods, async (thread) => {
        if (!suspensions.covers(mods)) await thread.start();
        return work(mindIn(thread, mods));
      });
    },
    async close() {
      await Promise.all([...plain, ...modded].map((thread) => thread.close()));
    },
  };
}
