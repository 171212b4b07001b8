import { DAY } from '../clock.ts';
import { refuseByLimit } from '../services.ts';
import type { LimitServices } from './address-limit.ts';
import { Holdings } from './holdings.ts';

/**
 * Keeps one address from holding every place for a table, in the store or in memory. A stored table counts against
 * the address that made it, and an open one against the address that brought it into memory. No address is ever
 * stored, so a table from before this process began counts against nobody.
 */
export class TableShares {
  readonly #services: LimitServices;
  readonly #stored = new Holdings<string>();
  readonly #open = new Holdings<string>();
  /** For each table of `#stored`: when it was last in memory, which is the latest that it can have changed. */
  readonly #lastUsed = new Map<string, number>();

  constructor(services: LimitServices) {
    this.#services = services;
  }

  /** An address may hold as many stored tables as it leaves room for, so whoever comes next finds some. */
  checkCreate(address: string, storedCount: number): void {
    this.checkOpen(address);
    if (this.#stored.countOf(address) > this.#services.settings.MAX_TABLES - storedCount) this.#refuse();
  }

  checkOpen(address: string): void {
    const { OPEN_TABLES_PER_ADDRESS, MAX_OPEN_TABLES } = this.#services.settings;
    const count = this.#open.countOf(address);
    if (count >= OPEN_TABLES_PER_ADDRESS || count > MAX_OPEN_TABLES / 2) this.#refuse();
  }

  created(code: string, address: string): void {
    this.#stored.add(code, address);
    this.#lastUsed.set(code, this.#services.clock.now());
  }

  opened(code: string, address: string): void {
    this.#open.add(code, address);
    this.#use(code, Infinity);
  }

  closed(code: string): void {
    this.#open.delete(code);
    this.#use(code, this.#services.clock.now());
  }

  deleted(code: string): void {
    this.#stored.delete(code);
    this.#lastUsed.delete(code);
  }

  /** Forgets the tables that must have expired by now. */
  sweep(): void {
    const { clock, settings } = this.#services;
    const expired = clock.now() - Math.max(settings.TABLE_DAYS, settings.LOBBY_DAYS) * DAY;
    for (const [code, at] of this.#lastUsed) if (at <= expired) this.deleted(code);
  }

  #use(code: string, at: number): void {
    if (this.#lastUsed.has(code)) this.#lastUsed.set(code, at);
  }

  #refuse(): never {
    return refuseByLimit(this.#services, 'share-used');
  }
}
