import type { TableEvent } from '../jobs/events.ts';
import { SECOND } from '../settings/clock.ts';
import { report } from '../settings/failures.ts';
import type { Attendance } from './clocks/attendance.ts';
import { liveTurnOf } from './events.ts';
import type { Services } from './services.ts';
import { isSlow, seatOf, type TableState } from './state.ts';

/** How long a socket may be missing before its person counts as not looking. A reload takes less. */
export const REJOIN_MS: number = 3 * SECOND;

/** A line can be dead for this long before that is noticed. */
export const DEAD_LINE_MS: number = 30 * SECOND;

/** What `Absentees` needs of its table. */
export interface Attended {
  state(): TableState;
  /** Runs the work when no change is on its way to the store. */
  betweenChanges(work: () => Promise<void>): Promise<void>;
}

/** One spell of not looking. */
interface Absence {
  /** Calls off the question whether any of their devices can be told. */
  cancel?: () => void;
  /** Of a turn that began before this time, they need not be told. */
  readonly knowsUntil: number;
  /** They have been told of a turn that a stand-in was going to play. */
  knowsStandIn: boolean;
}

/**
 * The players at a live table who are not looking at it: their page is hidden, or their socket is gone. Those with a
 * device that can be told are marked in `Attendance.hidden`, and only for them does the table store events.
 */
export class Absentees {
  readonly #services: Services;
  readonly #attendance: Attendance;
  readonly #table: Attended;
  readonly #absences = new Map<number, Absence>();
  #edition = -1;
  /** What the table waits for, and since when. A turn that it was loaded with is old. */
  #wait:
    | { readonly stretch: string | undefined; readonly seat: number | undefined; readonly since: number }
    | undefined;

  constructor(services: Services, attendance: Attendance, table: Attended) {
    this.#services = services;
    this.#attendance = attendance;
    this.#table = table;
  }

  /** A new socket looks at the table until it says otherwise. */
  look(id: number): void {
    this.#absences.get(id)?.cancel?.();
    this.#absences.delete(id);
    this.#attendance.setHidden(id, false);
  }

  hide(id: number): void {
    if (this.#attendance.isPresent(id)) this.#begin(id, 0, this.#turnOf(id) ? Infinity : -Infinity);
  }

  /** After the attendance has followed the table. For an ordinary move, it only notes when a turn has begun. */
  follow(): void {
    const { clock } = this.#services;
    const { record, live } = this.#table.state();
    const [stretch, seat] = [live?.timing.stretch, live?.waiting[0]];
    if (!this.#wait || this.#wait.stretch !== stretch || this.#wait.seat !== seat)
      this.#wait = { stretch, seat, since: this.#wait ? clock.now() : -Infinity };
    if (this.#edition === this.#attendance.edition) return;
    this.#edition = this.#attendance.edition;
    for (const id of this.#absences.keys()) if (seatOf(record, id) === null) this.look(id);
    for (const { id, bot } of record.seats)
      if (bot === null && !this.#attendance.isPresent(id)) this.#begin(id, REJOIN_MS, clock.now() - DEAD_LINE_MS);
  }

  /** Those of a change's events that are worth storing. Someone who has walked away is not rung at every turn. */
  sift(events: readonly TableEvent[]): TableEvent[] {
    return events.filter((event) => {
      const absence = this.#absences.get(event.person);
      if (!absence || event.type !== 'turn-came' || event.dueAt !== null) return true;
      const isNews = !absence.knowsStandIn;
      absence.knowsStandIn = this.#attendance.isAway(event.person);
      return isNews;
    });
  }

  close(): void {
    for (const id of this.#absences.keys()) this.look(id);
  }

  #turnOf(id: number): TableEvent | undefined {
    const state = this.#table.state();
    const { record, live } = state;
    const seat = seatOf(record, id);
    const turn = seat === null ? undefined : liveTurnOf(state, seat);
    if (!live || turn === undefined) return undefined;
    const about = { code: record.code, person: id, match: live.id, game: live.match.head.game };
    return { type: 'turn-came', turn, dueAt: null, ...about, at: this.#services.clock.date() };
  }

  #begin(id: number, afterMs: number, knowsUntil: number): void {
    const { clock, canNotify } = this.#services;
    const { record } = this.#table.state();
    if (!canNotify || this.#absences.has(id) || seatOf(record, id) === null) return;
    // A slow table tells everyone. Before it can go live, all must come back.
    if (isSlow(record) && !this.#attendance.isPresent(id)) return;
    const absence: Absence = { knowsUntil, knowsStandIn: false };
    this.#absences.set(id, absence);
    const complain = (error: unknown): void => report(this.#services, 'server', error, record.code);
    absence.cancel = clock.after(afterMs, () => {
      const isCurrent = (): boolean => this.#absences.get(id) === absence;
      const mark = (): Promise<void> => (isCurrent() ? this.#mark(id, absence) : Promise.resolve());
      canNotify(record.code, id)
        .then((can) => (can && isCurrent() ? this.#table.betweenChanges(mark) : undefined))
        .catch(complain);
    });
  }

  async #mark(id: number, { knowsUntil }: Absence): Promise<void> {
    this.#attendance.setHidden(id, true);
    const missed = (this.#wait?.since ?? -Infinity) < knowsUntil ? undefined : this.#turnOf(id);
    if (missed) await this.#services.outbox.store([], this.sift([missed]));
  }
}
