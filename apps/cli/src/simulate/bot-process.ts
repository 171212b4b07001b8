import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { Misstep } from './fault.ts';

const MOST_ANSWER_BYTES = 2 ** 20;
const KEPT_STDERR_BYTES = 4000;
const KEPT_ANSWER_LENGTH = 300;
/** The first answer includes the program's start. */
const LEAST_START_SECONDS = 10;
const BRIEFING_SECONDS = 60;
/** How long the pipes of an ended process are read on. One that has left its group could keep them open for ever. */
const DRAIN_MS = 1000;
const NEWLINE = 10;

/**
 * Runs its arguments beside a watcher, which ends their whole process group once descriptor 3 closes. We hold the other
 * end, so that happens however this process goes, even by SIGKILL.
 */
const WATCHED = '(read -r _ <&3; kill -s KILL 0) >/dev/null 2>&1 & exec "$@" 3<&-';

export interface Launch {
  readonly words: readonly string[];
  /** For our own runner: a first line, which it answers when it is ready to load the bot. */
  readonly briefing?: string;
}

export interface Patience {
  /** In seconds. */
  readonly timeout: number;
  readonly showStderr: boolean;
}

const decoder = new TextDecoder();

/** A bot's process, which answers each line with one line. */
export class BotProcess {
  /** The start of what it has written since it was last asked. */
  answer: string | null = null;
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #timeout: number;
  readonly #briefing: string | undefined;
  readonly #exited: Promise<unknown>;
  readonly #closed: Promise<unknown>;
  #ended: Promise<void> | undefined;
  #stderr = Buffer.alloc(0);
  #unread = Buffer.alloc(0);
  #bytes = 0;
  #isStarting = true;
  #isLeaving = false;
  #misstep: Misstep | undefined;
  #waiter: { resolve(line: string): void; reject(misstep: Misstep): void } | undefined;

  constructor({ words, briefing }: Launch, { timeout, showStderr }: Patience) {
    const child = spawn('/bin/sh', ['-c', WATCHED, 'bot', ...words], {
      detached: true,
      stdio: ['pipe', 'pipe', 'pipe', 'pipe'],
    });
    this.#child = child;
    this.#timeout = timeout;
    this.#briefing = briefing;
    this.#closed = new Promise((resolve) => child.once('close', resolve));
    this.#exited = new Promise((resolve) => child.once('exit', resolve).once('error', resolve));
    child.on('error', ({ message }) => this.#fail(new Misstep('died', `could not be started: ${message}.`)));
    child.on('exit', (code, signal) => {
      const how = signal ? `was ended by ${signal}` : `exited with code ${code}`;
      // Its last answer may still be in the pipe.
      void this.end().then(() =>
        this.#fail(new Misstep('died', `${how} before the games were over.${this.#lineEndAdvice}`)),
      );
    });
    // A process that no longer reads has died or hangs, and is reported as that.
    child.stdin.on('error', () => {});
    child.stdout.on('data', (chunk: Buffer) => this.#read(chunk));
    child.stderr.on('data', (chunk: Buffer) => {
      this.#stderr = Buffer.concat([this.#stderr, chunk]).subarray(-KEPT_STDERR_BYTES);
    });
    if (showStderr) {
      process.stderr.setMaxListeners(0);
      child.stderr.pipe(process.stderr);
    }
  }

  get stderr(): string {
    return decoder.decode(this.#stderr);
  }

  /** Rejects with a `Misstep`, also for one that was made since the last answer. */
  async ask(line: string): Promise<string> {
    if (!this.#isStarting) return this.#exchange(line, this.#timeout);
    this.#isStarting = false;
    if (this.#briefing !== undefined) await this.#exchange(this.#briefing, BRIEFING_SECONDS);
    return this.#exchange(line, Math.max(this.#timeout, LEAST_START_SECONDS));
  }

  /** Throws the `Misstep` that it has made, if any. */
  check(): void {
    if (this.#misstep) throw this.#misstep;
  }

  /** Closes its input, and gives it the time of an answer to save its work and exit. */
  async dismiss(): Promise<void> {
    this.#isLeaving = true;
    this.#child.stdin.end();
    await Promise.race([this.#exited, sleep(this.#timeout * 1000, undefined, { ref: false })]);
    await this.end();
  }

  /** Ends it, and all that it started. Afterwards `stderr` is complete. */
  end(): Promise<void> {
    return (this.#ended ??= this.#kill());
  }

  async #exchange(line: string, seconds: number): Promise<string> {
    this.check();
    [this.answer, this.#bytes] = [null, 0];
    const answered = new Promise<string>((resolve, reject) => (this.#waiter = { resolve, reject }));
    const timer = setTimeout(() => this.#giveUp(seconds), seconds * 1000);
    this.#child.stdin.write(`${line}\n`);
    return answered.finally(() => clearTimeout(timer));
  }

  async #kill(): Promise<void> {
    const { pid, stdio } = this.#child;
    try {
      if (pid !== undefined) process.kill(-pid, 'SIGKILL');
    } catch {
      // The group has gone already.
    }
    await Promise.race([this.#closed, sleep(DRAIN_MS, undefined, { ref: false })]);
    for (const pipe of stdio) pipe?.destroy();
  }

  #read(chunk: Buffer): void {
    if (this.#misstep || this.#isLeaving) return;
    this.#bytes += chunk.length;
    this.#unread = Buffer.concat([this.#unread, chunk]);
    for (let end = this.#unread.indexOf(NEWLINE); end >= 0 && !this.#misstep; end = this.#unread.indexOf(NEWLINE)) {
      if (end > MOST_ANSWER_BYTES) break;
      const line = decoder.decode(this.#unread.subarray(0, end)).trim();
      this.#unread = this.#unread.subarray(end + 1);
      if (line !== '') this.#hear(line);
    }
    if (this.#bytes <= MOST_ANSWER_BYTES) return;
    this.#quoteUnread();
    this.#fail(new Misstep('flooded', `wrote more than ${MOST_ANSWER_BYTES / 2 ** 20} MB for one answer.`));
  }

  #hear(line: string): void {
    const waiter = this.#waiter;
    this.#waiter = undefined;
    this.answer ??= line.slice(0, KEPT_ANSWER_LENGTH);
    if (waiter) return waiter.resolve(line);
    const more = JSON.stringify(line.slice(0, KEPT_ANSWER_LENGTH));
    this.#fail(new Misstep('flooded', `wrote more lines than it was sent, going on with ${more}.`));
  }

  #quoteUnread(): void {
    this.answer ??= decoder.decode(this.#unread.subarray(0, KEPT_ANSWER_LENGTH)).trim() || null;
  }

  get #lineEndAdvice(): string {
    return decoder.decode(this.#unread).trim() === '' ? '' : ' Its last line does not end in a line feed.';
  }

  #giveUp(seconds: number): void {
    // Our own runner always flushes.
    const advice = this.#lineEndAdvice || (this.#briefing === undefined ? ' Does it flush its output?' : '');
    const time = `${seconds} second${seconds === 1 ? '' : 's'}`;
    this.#fail(new Misstep('hung', `gave no answer in ${time}.${advice} --timeout allows more time.`));
  }

  #fail(misstep: Misstep): void {
    if (!this.#misstep) this.#quoteUnread();
    this.#misstep ??= misstep;
    this.#waiter?.reject(this.#misstep);
    this.#waiter = undefined;
    void this.end();
  }
}
