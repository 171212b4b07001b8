import { type Clock, SECOND } from '../settings/clock.ts';
import { refuseByLimit } from '../settings/failures.ts';
import type { Services } from '../tables/services.ts';
import type { Table } from '../tables/table.ts';

/** How long a ticket's holder counts as present after a request: about as long as a socket whose line has died. */
export const LINGER_MS: number = 30 * SECOND;
/** How many requests can wait with one ticket. One is enough, but a proxy may hold on to one that its client gave up. */
export const MOST_WAITS = 4;

/** One ticket's stay at a table in memory over HTTP, which is what a socket is for other clients. */
export class Visit {
  readonly #services: Services;
  readonly #table: Table;
  readonly #person: number;
  readonly #ticket: string;
  readonly #onEnd: () => void;
  readonly #unsubscribe: () => void;
  /** What ends each request that waits. */
  readonly #waits = new Set<() => void>();
  #cancelLinger: ReturnType<Clock['after']> | undefined;

  /** `ticket` is the hash of its token. */
  constructor(services: Services, table: Table, person: number, ticket: string, onEnd: () => void) {
    this.#services = services;
    this.#table = table;
    this.#person = person;
    this.#ticket = ticket;
    this.#onEnd = onEnd;
    this.#unsubscribe = table.subscribe({ closed: () => this.end() });
    this.prolong();
    table.arrive(person, ticket);
  }

  prolong(): void {
    this.#cancelLinger?.();
    if (this.#waits.size === 0) this.#cancelLinger = this.#services.clock.after(LINGER_MS, () => this.end());
  }

  /**
   * Resolves to the first thing that `find` gives after a change of the table. It resolves to nothing if the time is up
   * first, or the client or the visit has gone. Meanwhile it counts as one of the address's sockets.
   */
  wait<Found>(
    find: () => Found | undefined,
    { address, waitMs }: { readonly address: string; readonly waitMs: number },
    signal?: AbortSignal,
  ): Promise<Found | undefined> {
    const { clock, limits } = this.#services;
    return new Promise((resolve, reject) => {
      const giveUp = (): void => {
        finish();
        resolve(undefined);
      };
      // The table's other listeners must be told, whatever happens here.
      const changed = (): void => {
        try {
          const found = find();
          if (found === undefined) return;
          resolve(found);
        } catch (error) {
          reject(error as Error);
        }
        finish();
      };
      const finish = (): void => {
        cancel();
        unsubscribe();
        signal?.removeEventListener('abort', giveUp);
        limits.deleteSocket(giveUp);
        this.#waits.delete(giveUp);
        this.prolong();
      };
      if (this.#waits.size >= MOST_WAITS) refuseByLimit(this.#services, 'too-many-waits', { limit: MOST_WAITS });
      limits.addSocket(giveUp, address);
      this.#waits.add(giveUp);
      this.#cancelLinger?.();
      const cancel = clock.after(waitMs, giveUp);
      const unsubscribe = this.#table.subscribe({ changed });
      signal?.addEventListener('abort', giveUp);
    });
  }

  end(): void {
    for (const giveUp of this.#waits) giveUp();
    this.#cancelLinger?.();
    this.#unsubscribe();
    this.#onEnd();
    if (!this.#table.closing) this.#table.depart(this.#person, this.#ticket);
  }
}
