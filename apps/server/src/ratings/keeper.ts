import type { Database } from '../db/database.ts';
import type { Outbox } from '../jobs/outbox.ts';
import type { Basics } from '../settings/basics.ts';
import { callOffAbandoned, rateStored } from './upkeep.ts';

interface KeeperServices extends Basics {
  readonly db: Database;
  readonly outbox: Outbox;
}

function ignore(): void {}

/**
 * Keeps the ratings up to date for one process. An event only says that there is work, so it does not matter how often
 * or in which order events come. Whoever reads ratings asks first, and so sees every match that has ended.
 */
export class RatingsKeeper {
  readonly #services: KeeperServices;
  readonly #stopping = new AbortController();
  #running: Promise<void> = Promise.resolve();
  /** The run that has not begun yet, which all who ask meanwhile share. */
  #next: Promise<void> | undefined;

  constructor(services: KeeperServices) {
    this.#services = services;
    services.outbox.subscribe({ name: 'ratings', types: ['rated-match-ended'], handle: () => this.catchUp() });
  }

  catchUp(): Promise<void> {
    if (this.#next) return this.#next;
    const { db, clock } = this.#services;
    const { signal } = this.#stopping;
    this.#next = this.#running.then(async () => {
      this.#next = undefined;
      if (signal.aborted) return;
      await callOffAbandoned(db, clock.date());
      await rateStored(db, signal);
    });
    this.#running = this.#next.catch(ignore);
    return this.#next;
  }

  stop(): Promise<void> {
    this.#stopping.abort();
    return this.#running;
  }
}
