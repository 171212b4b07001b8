import { type Claim, distinct, type Game } from '@foolsgold/rules';
import { games } from '@foolsgold/rules/games';
import type { Logger } from 'pino';
import type { CompiledMod } from '../mods/copies.ts';
import type { Clock } from '../settings/clock.ts';
import { ThreadQueue } from './queue.ts';
import { Suspensions } from './suspensions.ts';
import { BotSuspended, isDeep, localMind, type Mind, type Question, type Thinker } from './thinker.ts';
import { BotHung, BotThread } from './thread.ts';
import type { Job, ModCode } from './worker.ts';

/** Node 20 cannot start a thread from TypeScript, so this is the compiled file whether we run from `src` or `dist`. */
const WORKER = new URL('../../dist/bots/worker.js', import.meta.url);

export interface ThreadOptions {
  /** The threads for games with no mod's code. Those with some have as many of their own, and at least two. `deep` has half as many of each. */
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

/** Thinks in threads, so that no bot delays a table, no mod's bot those of another game, and `deep` no other bot. */
export function inThreads({ count, mods: loaded, kept = [], clock, log, worker = WORKER }: ThreadOptions): Thinker {
  const code = [...loaded, ...kept].flatMap(({ stamp, rules }, index): ModCode[] =>
    rules ? [{ stamp, bundle: { code: rules.code, imports: rules.imports }, isKept: index >= loaded.length }] : [],
  );
  const all: BotThread[] = [];
  function queueOf(length: number, loadedCode: readonly ModCode[]): ThreadQueue<BotThread> {
    const threads = Array.from({ length }, () => new BotThread(worker, loadedCode, clock));
    all.push(...threads);
    return new ThreadQueue(threads);
  }
  const queuesOf = (length: number) => ({ plain: queueOf(length, []), modded: queueOf(Math.max(2, length), code) });
  const [quick, deep] = [queuesOf(count), queuesOf(Math.ceil(count / 2))];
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
    lend(game, work, kind = { bot: null }) {
      // A game that is neither built in nor made by mods is unknown to the threads.
      if (!games.includes(game) && !game.mods) return work(localMind);
      const mods = distinct([...codeModsOf(game), ...(kind.brought ? [kind.brought.mod] : [])]);
      const { plain, modded } = isDeep(kind) ? deep : quick;
      return (mods.length === 0 ? plain : modded).lend(mods, async (thread) => {
        if (!suspensions.covers(mods)) await thread.start();
        // To the table this is time in the queue, which tells nothing and is waited again.
        if (isDeep(kind)) await thread.rehearse(game.id);
        const mind = mindIn(thread, mods);
        // Our simpler bots find their words in less time than it takes to copy a sight to a thread.
        return work(mods.length === 0 && !isDeep(kind) ? { ...mind, speak: localMind.speak } : mind);
      });
    },
    async close() {
      await Promise.all(all.map((thread) => thread.close()));
    },
  };
}
