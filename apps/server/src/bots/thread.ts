import { rememberedFor } from '@foolsgold/rules';
import { Piscina } from 'piscina';
import { type Clock, MINUTE, SECOND } from '../settings/clock.ts';
import type { Job, ModCode, Rehearsal } from './worker.ts';

/** For one answer, which takes a built-in bot some milliseconds. */
export const PATIENCE_MS = 10 * SECOND;
const START_MS = MINUTE;
const HEAP_MB = 512;

/** The thread was ended, because the bot took too much time or memory. */
export class BotHung extends Error {
  override readonly name = 'BotHung';
}

/** One thread for bots. It starts when needed, and ends when it is idle or a bot hangs in it. */
export class BotThread {
  readonly #piscina: Piscina<Job | Rehearsal | null, unknown>;
  readonly #clock: Clock;
  /** The games that a running thread has rehearsed. One that is started anew has forgotten them. */
  readonly #rehearsedIn = rememberedFor((_: object) => new Set<string>());
  #isClosed = false;

  constructor(worker: URL, mods: readonly ModCode[], clock: Clock) {
    this.#clock = clock;
    this.#piscina = new Piscina({
      filename: worker.href,
      workerData: mods,
      minThreads: 0,
      maxThreads: 1,
      idleTimeout: 5 * MINUTE,
      resourceLimits: { maxOldGenerationSizeMb: HEAP_MB },
      execArgv: [],
      recordTiming: false,
    });
    // What a mod throws between two questions ends this thread, and must not end the server.
    this.#piscina.on('error', () => {});
  }

  /** Keeps the time that a thread takes to start out of a bot's time. If it fails, the next question says why. */
  async start(): Promise<void> {
    if (this.#piscina.threads.length === 0) await this.#run(null, START_MS).catch(() => {});
  }

  /** Has `deep` warm up, once for each game, so that its first real thought is no slower than a later one. */
  async rehearse(game: string): Promise<void> {
    const [thread] = this.#piscina.threads;
    if (!thread || this.#rehearsedIn(thread).has(game)) return;
    this.#rehearsedIn(thread).add(game);
    await this.#run({ task: 'rehearse', game }, START_MS).catch(() => {});
  }

  ask(job: Job): Promise<unknown> {
    return this.#run(job, PATIENCE_MS);
  }

  close(): Promise<void> {
    this.#isClosed = true;
    return this.#piscina.destroy();
  }

  async #run(job: Job | Rehearsal | null, patience: number): Promise<unknown> {
    // Once the server is stopping nobody wants the answer, and its loss is no fault to report.
    if (this.#isClosed) return new Promise(() => {});
    const timeout = new AbortController();
    const cancel = this.#clock.after(patience, () => timeout.abort());
    try {
      return await this.#piscina.run(job, { signal: timeout.signal }).finally(cancel);
    } catch (error) {
      if (this.#isClosed) return new Promise(() => {});
      const { code } = Object(error) as NodeJS.ErrnoException;
      throw timeout.signal.aborted || code === 'ERR_WORKER_OUT_OF_MEMORY' ? new BotHung() : error;
    }
  }
}
