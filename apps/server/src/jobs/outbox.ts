import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import type { Database, Step } from '../db/database.ts';
import type { Basics } from '../settings/basics.ts';
import { DAY, HOUR, SECOND } from '../settings/clock.ts';
import { report } from '../settings/failures.ts';
import { DueLoop } from './due-loop.ts';
import { type EventOf, makeEvent, parseEvent, type ServerEvent } from './events.ts';

/** How long a process has for an event that it took. After that, any process may take it again. */
export const LEASE_MS: number = 30 * SECOND;
/** How long a consumer has, which leaves time to store the outcome within the lease. */
export const HANDLE_MS: number = 20 * SECOND;
/** How many of one consumer's events are handled at once. */
export const AT_ONCE = 20;
const FIRST_RETRY_MS = 5 * SECOND;
/** About a day of tries. */
export const MOST_ATTEMPTS = 32;

/** What a consumer throws when it knows that it must wait, and that nothing is wrong with the server. */
export class TryLater extends Error {
  override readonly name = 'TryLater';
  /** At least this long, up to a day. */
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
  /** Which events of those types, if not all. */
  wants?(event: EventOf<Type>): boolean;
  /**
   * Gets each event at least once and in no fixed order, so doing it twice must do no harm. It is tried again if it
   * throws, or once `signal` has called it off: after `HANDLE_MS`, or as the server stops.
   */
  handle(event: EventOf<Type>, signal: AbortSignal): Promise<void>;
}

function isFor(consumer: Consumer, event: ServerEvent): boolean {
  return consumer.types.includes(event.type) && (consumer.wants?.(event) ?? true);
}

interface Lane {
  readonly loop: DueLoop;
  /** The attempts under way, each with its end. */
  readonly busy: Map<AbortController, Promise<void>>;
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
  /** Each has a lane of its own, so that a slow one holds up no other. */
  readonly #lanes = new Map<Consumer, Lane>();

  constructor(basics: Basics, db: Database) {
    this.#basics = basics;
    this.#db = db;
  }

  /** Before `start`. */
  subscribe<Type extends ServerEvent['type']>(consumer: Consumer<Type>): void {
    // It is given only events of its types.
    const general = consumer as unknown as Consumer;
    const lane: Lane = { loop: new DueLoop(this.#basics, () => this.#round(general, lane)), busy: new Map() };
    this.#lanes.set(general, lane);
  }

  /** What to store with the events' cause. Call `stored` once that has succeeded. An event that nobody wants costs nothing. */
  steps(events: readonly ServerEvent[], dueAt = this.#basics.clock.date()): Step[] {
    const rows = events.flatMap((event) =>
      [...this.#lanes.keys()]
        .filter((consumer) => isFor(consumer, event))
        .map(({ name }) => ({ id: randomUUID(), consumer: name, event: makeEvent(event), due_at: dueAt, attempts: 0 })),
    );
    return rows.length > 0 ? [this.#db.insertInto('outbox').values(rows)] : [];
  }

  stored(events: readonly ServerEvent[], dueAt = 0): void {
    for (const [consumer, { loop }] of this.#lanes)
      if (events.some((event) => isFor(consumer, event))) loop.expect(dueAt);
  }

  /** Stores a cause with its events, as one transaction. */
  async store(cause: readonly Step[], events: readonly ServerEvent[], dueAt?: number): Promise<void> {
    await this.#db.batch([...cause, ...this.steps(events, dueAt)]);
    this.stored(events, dueAt);
  }

  /** Deletes the events of consumers whose names begin thus, and which no longer subscribe. */
  async dropOrphans(prefix: string): Promise<void> {
    const names = [...this.#lanes.keys()].map(({ name }) => name);
    const stored = await this.#db.selectFrom('outbox').select('consumer').distinct().execute();
    for (const { consumer } of stored) {
      if (consumer.startsWith(prefix) && !names.includes(consumer))
        await this.#db.deleteFrom('outbox').where('consumer', '=', consumer).execute();
    }
  }

  start(): void {
    for (const { loop } of this.#lanes.values()) loop.start();
  }

  /** Calls off the events that are being handled. They are tried again by the next process. */
  async stop(): Promise<void> {
    const lanes = [...this.#lanes.values()];
    await Promise.all(lanes.map(({ loop }) => loop.stop()));
    const busy = lanes.flatMap((lane) => [...lane.busy]);
    for (const [attempt] of busy) attempt.abort(new TryLater());
    await Promise.all(busy.map(([, done]) => done));
  }

  /** Starts as many events as there is room for. It waits for none, so one that hangs takes up only its own place. */
  async #round(consumer: Consumer, { loop, busy }: Lane): Promise<number | undefined> {
    if (busy.size >= AT_ONCE) return undefined;
    const now = this.#basics.clock.date();
    const its = this.#db.selectFrom('outbox').where('consumer', '=', consumer.name).orderBy('due_at');
    const first = await its.select('due_at').limit(1).executeTakeFirst();
    if (!first || first.due_at > now) return first?.due_at;
    const taken = await this.#db
      .updateTable('outbox')
      .set((it) => ({ due_at: now + LEASE_MS, attempts: it('attempts', '+', 1) }))
      .where(
        'id',
        'in',
        its
          .select('id')
          .where('due_at', '<=', now)
          .limit(AT_ONCE - busy.size),
      )
      // PostgreSQL checks this again if another process has taken the row meanwhile.
      .where('due_at', '<=', now)
      .returning(['id', 'event', 'attempts'])
      .execute();
    for (const row of taken) {
      const attempt = new AbortController();
      const done = this.#deliver(consumer, row, attempt)
        .catch((error: unknown) => report(this.#basics, 'server', error))
        .finally(() => {
          busy.delete(attempt);
          loop.expect(0);
        });
      busy.set(attempt, done);
    }
    return now;
  }

  /** Rejects when its time is up, even if the consumer pays no heed to the signal. */
  async #attempt(consumer: Consumer, event: string, attempt: AbortController): Promise<void> {
    const { signal } = attempt;
    const cancel = this.#basics.clock.after(HANDLE_MS, () => attempt.abort(new TryLater()));
    try {
      await Promise.race([once(signal, 'abort'), consumer.handle(parseEvent(event), signal)]);
      signal.throwIfAborted();
    } finally {
      cancel();
    }
  }

  async #deliver(consumer: Consumer, { id, event, attempts }: Taken, attempt: AbortController): Promise<void> {
    const { clock, log } = this.#basics;
    const giveUp = (): void => log.error({ consumer: consumer.name, attempts }, 'gave up on an event');
    try {
      // More attempts than that have all ended with their process, perhaps by this very event.
      if (attempts > MOST_ATTEMPTS) giveUp();
      else await this.#attempt(consumer, event, attempt);
    } catch (error) {
      if (!(error instanceof TryLater)) report(this.#basics, 'server', error);
      const backOff = Math.min(HOUR, FIRST_RETRY_MS * 2 ** (attempts - 1));
      const asked = error instanceof TryLater && error.ms > backOff ? Math.min(DAY, Math.ceil(error.ms)) : backOff;
      // The count tells whether another process has taken the event meanwhile.
      const held = this.#db.updateTable('outbox').where('id', '=', id).where('attempts', '=', attempts);
      if (attempts < MOST_ATTEMPTS) {
        await held.set({ due_at: clock.date() + asked }).execute();
        return;
      }
      giveUp();
    }
    await this.#db.deleteFrom('outbox').where('id', '=', id).execute();
  }
}
