import type { Logger } from 'pino';
import { type Clock, HOUR, MINUTE, SECOND } from '../settings/clock.ts';

const FIRST_MS = 2 * MINUTE;
const LONGEST_MS = HOUR;

interface Suspension {
  readonly mods: readonly string[];
  readonly ms: number;
  readonly until: number;
}

/** The sets of mods whose bots have hung. Each is left unasked for a time, which doubles whenever it hangs again. */
export class Suspensions {
  readonly #clock: Clock;
  readonly #log: Logger;
  readonly #latest = new Map<string, Suspension>();

  constructor(clock: Clock, log: Logger) {
    this.#clock = clock;
    this.#log = log;
  }

  /** Whether a game with these mods has all the mods of a suspended set. */
  covers(mods: readonly string[]): boolean {
    const now = this.#clock.now();
    return [...this.#latest.values()].some((set) => now < set.until && set.mods.every((mod) => mods.includes(mod)));
  }

  add(mods: readonly string[]): void {
    // If no mod's code ran, the machine most likely froze, so nothing is suspended.
    if (mods.length === 0 || this.covers(mods)) return;
    const key = mods.join(' ');
    const last = this.#latest.get(key);
    const ms = last ? Math.min(2 * last.ms, LONGEST_MS) : FIRST_MS;
    this.#latest.set(key, { mods, ms, until: this.#clock.now() + ms });
    this.#log.error({ mods, seconds: ms / SECOND }, 'bots suspended');
  }
}
