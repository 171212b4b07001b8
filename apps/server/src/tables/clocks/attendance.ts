import { type Clock, DAY, MINUTE } from '../../settings/clock.ts';
import type { TableRecord } from '../record.ts';
import { everyone, hasPlayers, isScreen, isSlow, pausedByOf, phaseOf, type TableState } from '../state.ts';

/** How long a spectator waits at a match with none of its players connected, before being lent the table. */
export const DESERTED_MS = 30 * MINUTE;

/** How long a slow table between matches is kept for a host who does not come. */
export const HOST_PATIENCE_MS: number = 3 * DAY;

/** A person's one socket. Any other way of being present is the hash of a ticket that asks over HTTP. */
export const SOCKET = 'socket';

export type Absences = Pick<Attendance, 'isAway'>;
/** As it is at a slow table in play. */
export const NOBODY_AWAY: Absences = { isAway: () => false };

/** For how much longer being absent costs nobody anything. */
function patienceOf(state: TableState, date: number): number {
  if (!isSlow(state.record)) return 0;
  return phaseOf(state) === 'playing' ? Infinity : (state.record.hostSeenAt ?? 0) + HOST_PATIENCE_MS - date;
}

/**
 * Who is connected, and who has been gone for so long that the table goes on without them.
 * Nobody grows late while a match is paused or has no player connected, so people who all lose their connection or
 * take a break lose nothing by it. At a slow table, being away is normal.
 */
export class Attendance {
  readonly #clock: Clock;
  readonly #graceMs: number;
  /** With the ways in which each is there. */
  readonly #present = new Map<number, Set<string>>();
  /** When each absent person was last seen. */
  readonly #left = new Map<number, number>();
  readonly #away = new Set<number>();
  readonly #hidden = new Set<number>();
  #isAttended = false;
  #isDeserted = false;
  /** Since when the absent have kept someone waiting. */
  #waitingSince: number | undefined;
  /** Since when a match has had spectators and no player. */
  #onlyWatchedSince: number | undefined;
  /** The record that `follow` last saw, unless someone has come or gone since, and its answer. */
  #followed: { readonly record: TableRecord; readonly next: number } | undefined;
  #edition = 0;

  constructor(clock: Clock, graceMs: number) {
    this.#clock = clock;
    this.#graceMs = graceMs;
  }

  /** Rises when `follow` finds that the record or the attendance has changed. */
  get edition(): number {
    return this.#edition;
  }

  get count(): number {
    return this.#present.size;
  }

  get isEmpty(): boolean {
    return this.#present.size === 0;
  }

  /** A player is connected; or a spectator is, and no player is left who could come back. */
  get isAttended(): boolean {
    return this.#isAttended;
  }

  /** For a long time now, spectators have waited at a match in vain for any of its players. */
  get isDeserted(): boolean {
    return this.#isDeserted;
  }

  /** Those whose page is out of sight, whom even a live table tells of their turn. */
  get hidden(): ReadonlySet<number> {
    return this.#hidden;
  }

  setHidden(id: number, isHidden: boolean): void {
    if (isHidden) this.#hidden.add(id);
    else this.#hidden.delete(id);
  }

  isPresent(id: number): boolean {
    return this.#present.has(id);
  }

  hasSocket(id: number): boolean {
    return this.#present.get(id)?.has(SOCKET) === true;
  }

  /** Absent past the grace, while others were waiting. */
  isAway(id: number): boolean {
    return this.#away.has(id);
  }

  /** Absent past the grace, whether or not anyone was waiting. */
  isLongGone(id: number): boolean {
    return this.longGoneAt(id) <= this.#clock.now();
  }

  longGoneAt(id: number): number {
    return (this.#left.get(id) ?? Infinity) + this.#graceMs;
  }

  arrive(id: number, way: string): void {
    this.#followed = undefined;
    this.#present.set(id, (this.#present.get(id) ?? new Set<string>()).add(way));
    this.#left.delete(id);
    this.#away.delete(id);
  }

  depart(id: number, way: string): void {
    this.#followed = undefined;
    const ways = this.#present.get(id);
    if (ways?.delete(way) && ways.size === 0) this.#present.delete(id);
  }

  /** Catches up with the time and with the table's people. Returns when time alone will next change something. */
  follow(state: TableState): number {
    const { record } = state;
    const now = this.#clock.now();
    if (record === this.#followed?.record && now < this.#followed.next) return this.#followed.next;
    const people = new Set(everyone(record).flatMap(({ id, bot }) => (bot === null ? [id] : [])));
    for (const known of [this.#present, this.#left, this.#away, this.#hidden]) {
      for (const id of known.keys()) if (!people.has(id)) known.delete(id);
    }
    for (const id of people) if (!this.#present.has(id) && !this.#left.has(id)) this.#left.set(id, now);

    const hasCompany = everyone(record).some((person) => this.#present.has(person.id) && !isScreen(person));
    this.#isAttended = hasPlayers(record) ? record.seats.some(({ id }) => this.#present.has(id)) : !this.isEmpty;
    const isPlaying = phaseOf(state) === 'playing';
    const patience = patienceOf(state, this.#clock.date());
    if (patience > 0) this.#away.clear();
    const isWaiting = patience <= 0 && (isPlaying ? this.#isAttended && pausedByOf(record) === null : hasCompany);
    const isOnlyWatched = patience <= 0 && isPlaying && hasCompany && !this.#isAttended;
    this.#waitingSince = isWaiting ? (this.#waitingSince ?? now) : undefined;
    this.#onlyWatchedSince = isOnlyWatched ? (this.#onlyWatchedSince ?? now) : undefined;

    const desertedAt = (this.#onlyWatchedSince ?? Infinity) + DESERTED_MS;
    this.#isDeserted = desertedAt <= now;
    let next = Math.min(this.#isDeserted ? Infinity : desertedAt, patience > 0 ? now + patience : Infinity);
    for (const [id, left] of this.#left) {
      const due = Math.max(left, this.#waitingSince ?? Infinity) + this.#graceMs;
      if (due <= now) this.#away.add(id);
      else if (!this.#away.has(id)) next = Math.min(next, due);
    }
    this.#followed = { record, next };
    this.#edition += 1;
    return next;
  }
}
