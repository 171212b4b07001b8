import { ApiError } from '@foolsgold/protocol';
import type { Database } from '../db/database.ts';
import type { Basics } from '../settings/basics.ts';
import { HOUR, SECOND } from '../settings/clock.ts';
import { report } from '../settings/failures.ts';
import { DueLoop } from './due-loop.ts';
import { Uptime } from './uptime.ts';

/** How long a process has for a table that it is waking. After that, any process may wake it again. */
export const WAKE_LEASE_MS: number = 30 * SECOND;
/** However many tables fall due together, a process wakes no more than this at once. */
export const WAKES_AT_ONCE = 8;
/** For a table that cannot be loaded until the operator does something. */
const HELD_UP_MS = HOUR;
const CHECK_AGAIN_MS = 5 * SECOND;

/** Lets a table do all that is due and store its next `due_at`. False if there is no such table, or it is damaged. */
export type Wake = (code: string) => Promise<boolean>;

/** Wakes each stored table on its `due_at`. Tables that sleep cost it nothing: it knows only the earliest date. */
export class Scheduler {
  readonly uptime: Uptime;
  readonly #basics: Basics;
  readonly #db: Database;
  #loop: DueLoop | undefined;

  constructor(basics: Basics, db: Database) {
    this.uptime = new Uptime(basics.clock, db);
    this.#basics = basics;
    this.#db = db;
  }

  /** `check` fails while this process cannot hold a table. That time does not count as up. */
  start(wake: Wake, check: () => Promise<void> = () => Promise.resolve()): void {
    const isUp = (): Promise<boolean> =>
      check().then(
        () => true,
        () => false,
      );
    this.#loop = new DueLoop(this.#basics, () => this.#round(wake, isUp));
    this.#loop.start();
  }

  /** Tells it of a `due_at` that has been stored. */
  expect(date: number | null): void {
    if (date !== null) this.#loop?.expect(Math.min(date, this.uptime.nextBeat));
  }

  /** Waits for the tables that are being woken. */
  async stop(): Promise<void> {
    await this.#loop?.stop();
  }

  async #round(wake: Wake, isUp: () => Promise<boolean>): Promise<number | undefined> {
    const { clock } = this.#basics;
    const sleeping = this.#db.selectFrom('tables').where('due_at', 'is not', null).orderBy('due_at');
    const first = (await sleeping.select('due_at').limit(1).executeTakeFirst())?.due_at;
    if (first === undefined || first === null) return undefined;
    if (clock.date() >= this.uptime.nextBeat && !(await isUp())) return clock.date() + CHECK_AGAIN_MS;
    await this.uptime.outages();
    const now = clock.date();
    if (first > now) return Math.min(first, this.uptime.nextBeat);
    const lease = now + WAKE_LEASE_MS;
    const taken = await this.#db
      .updateTable('tables')
      .set({ due_at: lease })
      .where('code', 'in', sleeping.select('code').where('due_at', '<=', now).limit(WAKES_AT_ONCE))
      // PostgreSQL checks this again if another process has taken the row meanwhile.
      .where('due_at', '<=', now)
      .returning('code')
      .execute();
    await Promise.all(taken.map(({ code }) => this.#wakeOne(wake, code, lease)));
    return now;
  }

  /** Never rejects. After a failure the lease runs out, and the table is woken again. */
  async #wakeOne(wake: Wake, code: string, lease: number): Promise<void> {
    const complain = (error: unknown): void => report(this.#basics, 'server', error, code);
    const putOff = (due_at: number | null): Promise<unknown> =>
      this.#db.updateTable('tables').set({ due_at }).where('code', '=', code).where('due_at', '=', lease).execute();
    try {
      if (!(await wake(code))) await putOff(null);
    } catch (error) {
      if (!(error instanceof ApiError)) complain(error);
      else if (error.code.startsWith('mod-')) await putOff(this.#basics.clock.date() + HELD_UP_MS).catch(complain);
    }
  }
}
