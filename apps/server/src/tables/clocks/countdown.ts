import { type Clock, SECOND } from '../../settings/clock.ts';
import type { TableRecord } from '../record.ts';
import { isSlow, type TableState } from '../state.ts';

export interface Deadline {
  readonly at: number;
  readonly ms: number;
}

/** The wait that a position calls for: the game's window, or else the turn clock, after any rest. */
function waitOf({ record, live }: TableState, seconds: number | null): { key: string; ms: number } | undefined {
  if (!live || live.result || record.currentMatch?.overdue || isSlow(record)) return undefined;
  const ms = live.timing.window?.ms ?? (seconds ?? 0) * SECOND;
  if (ms === 0 && !live.timing.window) return undefined;
  return { key: `${live.id}/${ms}/${live.timing.stretch}`, ms: ms + (live.timing.rest ?? 0) };
}

/** A table's one clock. It stands still while the table is paused or waits, and is stored as the time that is left. */
export class Countdown {
  readonly #clock: Clock;
  #held: TableRecord['countdown'];
  #deadline: Deadline | null = null;

  constructor(clock: Clock, saved: TableRecord['countdown']) {
    this.#clock = clock;
    this.#held = saved;
  }

  /** `null` unless it is running. */
  get deadline(): Deadline | null {
    return this.#deadline;
  }

  get hasRunOut(): boolean {
    return this.#deadline !== null && this.#deadline.at <= this.#clock.now();
  }

  get saved(): TableRecord['countdown'] {
    if (!this.#held || !this.#deadline) return this.#held;
    return { ...this.#held, left: Math.max(0, this.#deadline.at - this.#clock.now()) };
  }

  follow(state: TableState, turnSeconds: number | null, isRunning: boolean): void {
    const wait = waitOf(state, turnSeconds);
    if (wait?.key !== this.#held?.key) this.reset();
    if (!wait) return;
    this.#held = this.saved ?? { ...wait, left: wait.ms };
    const { left, ms } = this.#held;
    this.#deadline = isRunning ? (this.#deadline ?? { at: this.#clock.now() + left, ms }) : null;
  }

  /** The next `follow` starts it from its full length. */
  reset(): void {
    this.#held = null;
    this.#deadline = null;
  }
}

/** A slow turn's end as clients are told it, on the clock that cannot be set. It stays one object while the turn does. */
export function slowDeadline(clock: Clock, { currentMatch }: TableRecord, last: Deadline | null): Deadline | null {
  const turn = currentMatch?.turn;
  if (!turn || turn.pausedAt !== undefined || currentMatch.overdue) return null;
  const at = clock.now() + turn.dueAt - clock.date();
  return last?.ms === turn.ms && Math.abs(last.at - at) < SECOND ? last : { at, ms: turn.ms };
}
