import type { Announcement } from '@foolsgold/protocol';
import * as z from 'zod';
import type { Database, Step } from '../db/database.ts';
import { rowsOf } from '../db/engine.ts';
import type { Clock } from '../settings/clock.ts';

/** Rows of the table `site`. */
const DEALS = 'deals-stopped';
const ANNOUNCEMENT = 'announcement';

const announcementSchema = z.object({ format: z.literal(1), text: z.string(), madeAt: z.string(), endsAt: z.string() });

function siteStep(db: Database, name: string, value: string | null): Step {
  if (value === null) return db.deleteFrom('site').where('name', '=', name);
  return db
    .insertInto('site')
    .values({ name, value })
    .onConflict((row) => row.column('name').doUpdateSet({ value }));
}

export function dealsStep(db: Database, areStopped: boolean): Step {
  return siteStep(db, DEALS, areStopped ? 'yes' : null);
}

export function announcementStep(db: Database, announcement: Announcement | null): Step {
  return siteStep(db, ANNOUNCEMENT, announcement && JSON.stringify({ format: 1, ...announcement }));
}

function parseAnnouncement(stored: unknown): Announcement | null {
  try {
    const { text, madeAt, endsAt } = announcementSchema.parse(JSON.parse(String(stored)));
    return { text, madeAt, endsAt };
  } catch {
    return null;
  }
}

/** What the staff have decided for the whole server. Each process keeps a copy, so that asking costs no query. */
export class Policy {
  areDealsStopped = false;
  /** Whether anyone is banned or has a forced name. While nobody is, nobody need be looked up. */
  hasSanctions = false;
  readonly #db: Database;
  readonly #clock: Clock;
  readonly #banListeners: ((player: string) => void)[] = [];
  #announcement: Announcement | null = null;
  #asked = 0;
  #answered = 0;

  constructor(db: Database, clock: Clock) {
    this.#db = db;
    this.#clock = clock;
  }

  get announcement(): Announcement | null {
    return this.#announcement && Date.parse(this.#announcement.endsAt) > this.#clock.date() ? this.#announcement : null;
  }

  onBan(listener: (player: string) => void): void {
    this.#banListeners.push(listener);
  }

  /** Reads it all again. `banned` is a player who has just been. */
  async refresh(banned: string | null = null): Promise<void> {
    const db = this.#db;
    const turn = ++this.#asked;
    const outcomes = await db.batch([
      db.selectFrom('site').selectAll().where('name', 'in', [DEALS, ANNOUNCEMENT]),
      db.selectFrom('bans').select('player_id').limit(1),
      db.selectFrom('forced_names').select('player_id').limit(1),
    ]);
    // An earlier question's answer may come after a later one's.
    if (turn > this.#answered) {
      const [site = [], ...sanctions] = outcomes.map(rowsOf);
      this.#answered = turn;
      this.areDealsStopped = site.some(({ name }) => name === DEALS);
      this.#announcement = parseAnnouncement(site.find(({ name }) => name === ANNOUNCEMENT)?.value);
      this.hasSanctions = sanctions.some((rows) => rows.length > 0);
    }
    if (banned !== null) for (const listener of this.#banListeners) listener(banned);
  }
}
