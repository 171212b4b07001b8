import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { seededChance } from '@foolsgold/rules';
import { games } from '@foolsgold/rules/games';
import { afterEach } from '@jest/globals';
import { pino } from 'pino';
import { thisThread } from '../bots/thinker.ts';
import { openSqlite } from '../db/sqlite.ts';
import { Database } from '../db/database.ts';
import { type Engine, isRead, type OpenTransaction } from '../db/engine.ts';
import { Outbox } from '../jobs/outbox.ts';
import { Scheduler } from '../jobs/scheduler.ts';
import { TableStore } from '../tables/store.ts';
import { withoutMods } from '../mods/open.ts';
import type { Clock } from '../settings/clock.ts';
import { AddressLimits } from '../settings/limits/address-limits.ts';
import { Metrics } from '../settings/metrics.ts';
import { readSettings } from '../settings/settings.ts';
import { StoreError } from '../settings/store-error.ts';
import type { Services } from '../tables/services.ts';
import { vault } from './vault.ts';

const undo: (() => unknown)[] = [];

afterEach(async () => {
  while (undo.length > 0) await undo.pop()!();
});

/** Runs at the end of the test, the latest first. */
export function afterwards(run: () => unknown): void {
  undo.push(run);
}

export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'foolsgold-'));
  afterwards(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function seededBytes(seed: string): Services['random'] {
  const chance = seededChance(seed);
  return (bytes) => Buffer.from(Array.from({ length: bytes }, () => chance.below(256)));
}

/** A clock that stands still until a test moves it, and a disk that a test can break or hold up. */
export class Stage implements Clock {
  readonly folder = scratchFolder();
  readonly logged: string[] = [];
  /** While it is set, writes wait for it, and fail if it rejects. */
  disk: Promise<void> | undefined;
  /** How far the machine's clock has been set forward. */
  skew = 0;
  #now = Date.UTC(2030, 0, 1);
  #timers = new Set<{ at: number; run: () => void }>();
  #busy = 0;
  readonly #awaitedTimers = new Map<number, () => void>();

  now(): number {
    return this.#now;
  }

  date(): number {
    return this.#now + this.skew;
  }

  after(ms: number, run: () => void): () => void {
    const timer = { at: this.#now + ms, run };
    this.#timers.add(timer);
    this.#awaitedTimers.get(ms)?.();
    if (ms === 0) void this.track(nextTurn().then(() => this.#timers.delete(timer) && run()));
    return () => void this.#timers.delete(timer);
  }

  /** Resolves when a timer of this length is next set. */
  nextTimerOf(ms: number): Promise<void> {
    return new Promise((resolve) => this.#awaitedTimers.set(ms, resolve));
  }

  /** Lets time pass, and everything that falls due in it happen in order. */
  async pass(ms: number): Promise<void> {
    const end = this.#now + ms;
    for (;;) {
      do await nextTurn();
      while (this.#busy > 0);
      const [next] = [...this.#timers].filter(({ at }) => at <= end).sort((a, b) => a.at - b.at);
      if (!next) break;
      this.#now = Math.max(this.#now, next.at);
      this.#timers.delete(next);
      next.run();
    }
    this.#now = end;
  }

  /** Lets time pass at once. What fell due in it happens at its end. */
  async jump(ms: number): Promise<void> {
    await this.pass(0);
    this.#now += ms;
    await this.pass(0);
  }

  breakDisk(): void {
    this.disk = Promise.reject(new StoreError('failed', 'database or disk is full'));
    this.disk.catch(() => {});
  }

  /** What one run of the server takes from outside. Each call opens the same folder anew. */
  async services(environment: Record<string, string | number> = {}, others: Partial<Services> = {}): Promise<Services> {
    const texts = Object.fromEntries(Object.entries(environment).map(([name, value]) => [name, String(value)]));
    const real = await openSqlite(this.folder);
    afterwards(() => real.close());
    const db = new Database({
      dialect: real.dialect,
      batch: (statements) =>
        this.track(Promise.resolve(statements.every(isRead) || this.disk).then(() => real.engine.batch(statements))),
      begin: () => this.#begin(real.engine),
      close: () => real.close(),
    });
    // An append waits for others to join it before it reaches the disk.
    const store = new TableStore(db);
    const append = store.append.bind(store);
    store.append = (entries) => this.track(append(entries));
    const settings = readSettings({ HOST: '127.0.0.1', PORT: '0', DATA_DIR: this.folder, ...texts });
    const metrics = new Metrics();
    const log = pino({ level: 'trace' }, { write: (line) => void this.logged.push(line) });
    const basics = { settings, clock: this, random: seededBytes(`run ${this.#runs++}`), log, metrics };
    return {
      ...basics,
      games: [...games, vault],
      mods: withoutMods(others.games ?? [...games, vault]),
      db,
      store,
      outbox: new Outbox(basics, db),
      scheduler: new Scheduler(basics, db),
      thinker: thisThread,
      limits: new AddressLimits({ settings, clock: this, metrics }),
      ...others,
    };
  }

  #runs = 0;

  async #begin(engine: Engine): Promise<OpenTransaction> {
    const open = await this.track(Promise.resolve(this.disk).then(() => engine.begin()));
    return {
      run: (statement) => this.track(open.run(statement)),
      commit: () => this.track(open.commit()),
      rollBack: () => this.track(open.rollBack()),
    };
  }

  /** Time does not pass until this work is done. */
  track<Value>(work: Promise<Value>): Promise<Value> {
    this.#busy += 1;
    return work.finally(() => (this.#busy -= 1));
  }
}
