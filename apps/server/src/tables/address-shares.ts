import { DAY } from '../settings/clock.ts';
import { refuseByLimit } from '../settings/failures.ts';
import type { LimitServices } from '../settings/limits/address-limit.ts';
import { Holdings } from '../settings/limits/holdings.ts';

/**
 * Keeps one address from holding every place for a table, in the store or in memory. A stored table counts against
 * the address that made it, and an open one against the address that brought it into memory. No address is ever
 * stored, so a table from before this process began counts against nobody.
 */
export class TableShares {
  readonly #services: LimitServices;
  readonly #stored = new Holdings<string>();
  readonly #open = new Holdings<string>();
  /** For each table of `#stored`: the latest that it can expire. */
  readonly #goneBy = new Map<string, number>();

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
    this.used(code, false);
  }

  /** The table may have changed until now, which is what its expiry counts from. */
  used(code: string, isKeptLong: boolean): void {
    const { clock, settings } = this.#services;
    const days = isKeptLong ? settings.TABLE_DAYS : settings.LOBBY_DAYS;
    if (this.#stored.has(code)) this.#goneBy.set(code, clock.now() + days * DAY);
  }

  opened(code: string, address: string): void {
    this.#open.add(code, address);
  }

  closed(code: string): void {
    this.#open.delete(code);
  }

  deleted(code: string): void {
    this.#stored.delete(code);
    this.#goneBy.delete(code);
  }

  /** Forgets the tables that must have expired by now. */
  sweep(): void {
    const now = this.#services.clock.now();
    for (const [code, at] of this.#goneBy) if (at <= now && !this.#open.has(code)) this.deleted(code);
  }

  #refuse(): never {
    return refuseByLimit(this.#services, 'share-used');
  }
}
