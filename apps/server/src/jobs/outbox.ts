import { randomUUID } from 'node:crypto';
import type { Database, Step } from '../db/database.ts';
import type { Basics } from '../settings/basics.ts';
import { HOUR, SECOND } from '../settings/clock.ts';
import { report } from '../settings/failures.ts';
import { DueLoop } from './due-loop.ts';
import { type EventOf, makeEvent, parseEvent, type ServerEvent } from './events.ts';

/** How long a process has for an event that it took. After that, any process may take it again. */
export const LEASE_MS: number = 30 * SECOND;
/** How many of one consumer's events are handled at once. */
const AT_ONCE = 20;
const FIRST_RETRY_MS = 5 * SECOND;
/** About a day of tries. */
export const MOST_ATTEMPTS = 32;

/** What a consumer throws when it knows that it must wait, and that nothing is wrong with the server. */
export class TryLater extends Error {
  override readonly name = 'TryLater';
  /** At least this long. */
  readonly ms: number;

  constructor(ms = 0) {
    super('The event cannot be handled yet.');
    this.ms = ms;
  }
}

export interface Consumer<Type extends ServerEvent['type'] = ServerEvent['type']> {
  /** Stored with its events, and so never changed. */
  readonly name: string;
  readonly types: readonly Type[];
  /** Gets each event at least once and in no fixed order, so doing it twice must do no harm. If it throws, it is tried again. */
  handle(event: EventOf<Type>): Promise<void>;
}

interface Taken {
  readonly id: string;
  readonly event: string;
  readonly attempts: number;
}

/** Events that are stored in the transaction of their cause, so that no crash loses one, and then handed to their consumers. */
export class Outbox {
  readonly #basics: Basics;
  readonly #db: Database;
  /** Each has a loop of its own, so that a slow one holds up no other. */
  readonly #loops = new Map<Consumer, DueLoop>();

  constructor(basics: Basics, db: Database) {
    this.#basics = basics;
    this.#db = db;
  }

  /** Before `start`. */
  subscribe<Type extends ServerEvent['type']>(consumer: Consumer<Type>): void {
    // It is given only events of its types.
    const general = consumer as unknown as Consumer;
    this.#loops.set(general, new DueLoop(this.#basics, () => this.#round(general)));
  }

  /** What to store with the events' cause. Call `stored` once that has succeeded. An event that nobody wants costs nothing. */
  steps(events: readonly ServerEvent[], dueAt = this.#basics.clock.date()): Step[] {
    const rows = events.flatMap((event) =>
      [...this.#loops.keys()]
        .filter(({ types }) => types.includes(event.type))
        .map(({ name }) => ({ id: randomUUID(), consumer: name, event: makeEvent(event), due_at: dueAt, attempts: 0 })),
    );
    return rows.length > 0 ? [this.#db.insertInto('outbox').values(rows)] : [];
  }

  stored(events: readonly ServerEvent[], dueAt = 0): void {
    for (const [{ types }, loop] of this.#loops)
      if (events.some(({ type }) => types.includes(type))) loop.expect(dueAt);
  }

  /** Stores a cause with its events, as one transaction. */
  async store(cause: readonly Step[], events: readonly ServerEvent[], dueAt?: number): Promise<void> {
    await this.#db.batch([...cause, ...this.steps(events, dueAt)]);
    this.stored(events, dueAt);
  }

  start(): void {
    for (const loop of this.#loops.values()) loop.start();
  }

  async stop(): Promise<void> {
    await Promise.all([...this.#loops.values()].map((loop) => loop.stop()));
  }

  async #round(consumer: Consumer): Promise<number | undefined> {
    const now = this.#basics.clock.date();
    const its = this.#db.selectFrom('outbox').where('consumer', '=', consumer.name).orderBy('due_at');
    const first = await its.select('due_at').limit(1).executeTakeFirst();
    if (!first || first.due_at > now) return first?.due_at;
    const taken = await this.#db
      .updateTable('outbox')
      .set((it) => ({ due_at: now + LEASE_MS, attempts: it('attempts', '+', 1) }))
      .where('id', 'in', its.select('id').where('due_at', '<=', now).limit(AT_ONCE))
      // PostgreSQL checks this again if another process has taken the row meanwhile.
      .where('due_at', '<=', now)
      .returning(['id', 'event', 'attempts'])
      .execute();
    const steps = await Promise.all(taken.map((row) => this.#deliver(consumer, row)));
    if (steps.length > 0) await this.#db.batch(steps);
    return now;
  }

  /** Returns what becomes of the row. */
  async #deliver(consumer: Consumer, { id, event, attempts }: Taken): Promise<Step> {
    const { clock, log } = this.#basics;
    try {
      await consumer.handle(parseEvent(event));
    } catch (error) {
      if (!(error instanceof TryLater)) report(this.#basics, 'server', error);
      const backOff = Math.min(HOUR, FIRST_RETRY_MS * 2 ** (attempts - 1));
      const due_at = clock.date() + Math.max(backOff, error instanceof TryLater ? error.ms : 0);
      if (attempts < MOST_ATTEMPTS) return this.#db.updateTable('outbox').set({ due_at }).where('id', '=', id);
      log.error({ consumer: consumer.name, attempts }, 'gave up on an event');
    }
    return this.#db.deleteFrom('outbox').where('id', '=', id);
  }
}
