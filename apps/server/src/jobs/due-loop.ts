import type { Basics } from '../settings/basics.ts';
import { HOUR, SECOND } from '../settings/clock.ts';
import { report } from '../settings/failures.ts';

/** How often a process of a cluster looks for work that another one left behind. */
export const CLUSTER_LOOK_MS: number = 2 * SECOND;
/** A lone server is told of all its work. It still looks now and then, since the machine's clock can jump. */
const LONE_LOOK_MS = HOUR;
const RETRY_MS = 5 * SECOND;

/** Does some of the work that is due, and returns the date on which more is, if any. */
export type Round = () => Promise<number | undefined>;

/** Runs a round whenever stored work is due, and never two at once. In between it costs one timer. */
export class DueLoop {
  readonly #basics: Basics;
  readonly #round: Round;
  /** The date of the next round. */
  #next = Infinity;
  #cancel: (() => void) | undefined;
  #running: Promise<void> | undefined;
  #isOn = false;

  constructor(basics: Basics, round: Round) {
    this.#basics = basics;
    this.#round = round;
  }

  start(): void {
    this.#isOn = true;
    this.expect(0);
  }

  /** Tells it of work that has been stored, and is due on this date. */
  expect(date: number): void {
    if (!this.#isOn || date >= this.#next) return;
    this.#next = date;
    if (!this.#running) this.#setTimer();
  }

  /** Waits for the round under way. */
  async stop(): Promise<void> {
    this.#isOn = false;
    this.#cancel?.();
    await this.#running;
  }

  #setTimer(): void {
    const { clock, settings } = this.#basics;
    const longest = settings.REDIS_URL === undefined ? LONE_LOOK_MS : CLUSTER_LOOK_MS;
    const wait = Math.min(longest, Math.max(0, this.#next - clock.date()));
    this.#next = clock.date() + wait;
    this.#cancel?.();
    this.#cancel = clock.after(wait, () => void (this.#running = this.#run()));
  }

  async #run(): Promise<void> {
    this.#next = Infinity;
    const due = await this.#round().catch((error: unknown) => {
      report(this.#basics, 'server', error);
      return this.#basics.clock.date() + RETRY_MS;
    });
    this.#running = undefined;
    this.#next = Math.min(this.#next, due ?? Infinity);
    if (this.#isOn) this.#setTimer();
  }
}
