import { type Clock, MINUTE } from '../settings/clock.ts';

/** Far longer than it takes from checking a ticket to opening its socket. */
const KEPT_MS = 10 * MINUTE;

/** Tickets that have just been deleted, by their keys: a socket or a request that has redeemed one no longer looks at the store. */
export class EndedTickets {
  readonly #clock: Clock;
  /** With when each ended, oldest first. */
  readonly #keys = new Map<string, number>();
  readonly #listeners = new Set<() => void>();

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  has(key: string): boolean {
    return this.#keys.has(key);
  }

  add(keys: readonly string[]): void {
    const now = this.#clock.now();
    for (const [key, endedAt] of this.#keys) {
      if (now - endedAt < KEPT_MS) break;
      this.#keys.delete(key);
    }
    const fresh = keys.filter((key) => !this.has(key));
    for (const key of fresh) this.#keys.set(key, now);
    if (fresh.length > 0) for (const listener of this.#listeners) listener();
  }

  /** Returns the undo. */
  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }
}
