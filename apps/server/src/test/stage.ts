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
import type { Store } from '../db/store.ts';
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

  now(): number {
    return this.#now;
  }

  date(): number {
    return this.#now + this.skew;
  }

  after(ms: number, run: () => void): () => void {
    const timer = { at: this.#now + ms, run };
    this.#timers.add(timer);
    if (ms === 0) void this.#track(nextTurn().then(() => this.#timers.delete(timer) && run()));
    return () => void this.#timers.delete(timer);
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

  breakDisk(): void {
    this.disk = Promise.reject(new StoreError('failed', 'database or disk is full'));
    this.disk.catch(() => {});
  }

  /** What one run of the server takes from outside. Each call opens the same folder anew. */
  async services(environment: Record<string, string | number> = {}, others: Partial<Services> = {}): Promise<Services> {
    const texts = Object.fromEntries(Object.entries(environment).map(([name, value]) => [name, String(value)]));
    const real = await openSqlite(this.folder);
    afterwards(() => real.close());
    const store: Store = {
      write: (write) => this.#track(Promise.resolve(this.disk).then(() => real.write(write))),
      append: (append) => this.#track(Promise.resolve(this.disk).then(() => real.append(append))),
      check: () => Promise.resolve(this.disk).then(() => real.check()),
      readTable: (code) => this.#track(real.readTable(code)),
      readBody: (code) => this.#track(real.readBody(code)),
      readMatch: (id) => this.#track(real.readMatch(id)),
      countTables: () => this.#track(real.countTables()),
      listTables: (after, limit) => this.#track(real.listTables(after, limit)),
      deleteTable: (code) => this.#track(Promise.resolve(this.disk).then(() => real.deleteTable(code))),
      expire: (now) => this.#track(real.expire(now)),
      close: () => real.close(),
    };
    const settings = readSettings({ HOST: '127.0.0.1', PORT: '0', DATA_DIR: this.folder, ...texts });
    const metrics = new Metrics();
    return {
      settings,
      games: [...games, vault],
      mods: withoutMods(others.games ?? [...games, vault]),
      store,
      clock: this,
      thinker: thisThread,
      random: seededBytes(`run ${this.#runs++}`),
      log: pino({ level: 'trace' }, { write: (line) => void this.logged.push(line) }),
      metrics,
      limits: new AddressLimits({ settings, clock: this, metrics }),
      ...others,
    };
  }

  #runs = 0;

  #track<Value>(work: Promise<Value>): Promise<Value> {
    this.#busy += 1;
    return work.finally(() => (this.#busy -= 1));
  }
}
