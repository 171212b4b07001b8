import type { Database } from '../db/database.ts';
import { type Clock, DAY, MINUTE } from '../settings/clock.ts';

/** How often a server notes that it is running, while any table is due. */
export const BEAT_MS: number = 5 * MINUTE;
/** A gap this long between two notes is an outage. */
export const OUTAGE_MS: number = 2 * BEAT_MS;
/** Longer than any table sleeps. */
const KEPT_MS = 60 * DAY;

/** From one date to another. */
export interface Break {
  readonly from: number;
  readonly to: number;
}

/** Knows when nobody could play: no process was running, or none could write to the database or reach its cluster. */
export class Uptime {
  readonly #clock: Clock;
  readonly #db: Database;
  #latest: { readonly at: number; readonly outages: Promise<Break[]> } | undefined;

  constructor(clock: Clock, db: Database) {
    this.#clock = clock;
    this.#db = db;
  }

  /** The date on which `outages` must be called next, for the time until then to count as up. */
  get nextBeat(): number {
    return (this.#latest?.at ?? 0) + BEAT_MS;
  }

  /** Oldest first, with one that has only just ended. It asks the database at most once in `BEAT_MS`. */
  outages(): Promise<Break[]> {
    const now = this.#clock.date();
    if (this.#latest && Math.abs(now - this.#latest.at) < BEAT_MS) return this.#latest.outages;
    const latest = { at: now, outages: this.#beat(now) };
    this.#latest = latest;
    latest.outages.catch(() => {
      if (this.#latest === latest) this.#latest = undefined;
    });
    return latest.outages;
  }

  async #beat(now: number): Promise<Break[]> {
    const db = this.#db;
    const spans = await db.selectFrom('uptime').selectAll().orderBy('began_at').execute();
    // Two processes that start together may each begin a span, and a clock that was set back leaves one in the future.
    const current = spans.findLast(({ began_at, seen_at }) => began_at <= now && now - seen_at < OUTAGE_MS);
    const span = { began_at: current?.began_at ?? now, seen_at: now };
    const note = db
      .insertInto('uptime')
      .values(span)
      .onConflict((old) => old.column('began_at').doUpdateSet({ seen_at: now }));
    const forget = db
      .deleteFrom('uptime')
      .where((it) =>
        it.or([it('began_at', '>', now + OUTAGE_MS), it('seen_at', '<', (spans.at(-1)?.seen_at ?? 0) - KEPT_MS)]),
      );
    await db.batch(current ? [note] : [forget, note]);

    const outages: Break[] = [];
    let upTo = Infinity;
    for (const { began_at, seen_at } of [...spans.filter((old) => old.began_at <= now), span]) {
      if (began_at - upTo >= OUTAGE_MS) outages.push({ from: upTo, to: began_at });
      upTo = upTo === Infinity ? seen_at : Math.max(upTo, seen_at);
    }
    return outages;
  }
}
