import type { Step } from '../db/database.ts';
import type { ServerEvent } from '../jobs/events.ts';
import { HOUR } from '../settings/clock.ts';
import { listingEventsOf } from './listing.ts';
import { ratedEventsOf } from './rated.ts';
import type { TableRecord } from './record.ts';
import type { Services } from './services.ts';
import { type TableState, withRecord } from './state.ts';
import { appendOf, bytesAddedBy, bytesOfRows, writeOf } from './storing.ts';

/** What goes with a change of a table. */
interface Attached {
  readonly countdown: TableRecord['countdown'];
  readonly events: readonly ServerEvent[];
  readonly also: readonly Step[];
  /** The address that the stored bytes count against. */
  readonly payer: string;
}

/** Stores one table's changes, one at a time: as a cheap append if it can, and otherwise whole. */
export class TableWriter {
  readonly #services: Services;
  #revision: number;
  #bodyBytes: number;
  /** When the record was last stored, which is what its expiry counts from. */
  #writtenAt = -Infinity;

  constructor(services: Services, revision: number, bodyBytes: number) {
    this.#services = services;
    this.#revision = revision;
    this.#bodyBytes = bodyBytes;
  }

  get revision(): number {
    return this.#revision;
  }

  async store(before: TableState, next: TableState, { countdown, events, also, payer }: Attached): Promise<void> {
    const { store, outbox, scheduler, clock, limits } = this.#services;
    const now = clock.now();
    const isPlain = !countdown && events.length === 0 && now < this.#writtenAt + HOUR;
    const append = isPlain && appendOf(this.#revision, before, next);
    if (append) {
      await store.append(append);
      this.#revision += append.log.length;
      return limits.storage.of(payer).charge(bytesOfRows(append.log));
    }
    const news = [...events, ...listingEventsOf(this.#services, before, next), ...ratedEventsOf(before, next)];
    const steps = [...outbox.steps(news), ...also];
    const write = writeOf(this.#services, this.#revision, before, withRecord(next, { countdown }), steps);
    await store.write(write);
    outbox.stored(news);
    scheduler.expect(write.dueAt ?? null);
    limits.storage.of(payer).charge(bytesAddedBy(write, this.#bodyBytes));
    this.#revision += 1;
    this.#bodyBytes = Buffer.byteLength(write.body);
    this.#writtenAt = now;
  }
}
