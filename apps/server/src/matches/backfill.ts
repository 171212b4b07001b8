// Works out the results of matches that were stored without one, by replay.
import { setTimeout as sleep } from 'node:timers/promises';
import { type Database, mustChange, type Step } from '../db/database.ts';
import type { ScoringProblem } from '../db/schema.ts';
import type { ServerMods } from '../mods/open.ts';
import type { Basics } from '../settings/basics.ts';
import { DAY, MINUTE } from '../settings/clock.ts';
import { report } from '../settings/failures.ts';
import { StoreError } from '../settings/store-error.ts';
import { exportOf, holdupIn, replayMatch } from './replay.ts';
import { scoringSteps, tableNotesSchema } from './scoring.ts';
import { readStoredMatch, type StoredMatch } from './store.ts';

const PAGE = 20;
const RETRY_MS = MINUTE;
/** It rests this many times as long as it has worked, which leaves most of the event loop to the tables. */
const REST = 2;

type BackfillServices = Basics & { readonly db: Database; readonly mods: ServerMods };

interface Unscored {
  readonly id: string;
  readonly problem: ScoringProblem;
  readonly notes: string | null;
  readonly expiresAt: number;
}

/**
 * Goes through `unscored` once at each start, so a match that waits for a mod is tried whenever the mods may have
 * changed. A match leaves that list in the transaction that stores its result, so a kill loses nothing, and of two
 * processes only one stores it.
 */
export class Backfill {
  readonly #services: BackfillServices;
  #running: Promise<void> | undefined;
  #cancelRetry: (() => void) | undefined;
  #isStopped = false;
  #workingSince = 0;

  constructor(services: BackfillServices) {
    this.#services = services;
  }

  start(): void {
    this.#running = this.#run().catch((error: unknown) => {
      report(this.#services, 'server', error);
      this.#retryLater();
    });
  }

  /** Waits for the match in hand. */
  async stop(): Promise<void> {
    this.#isStopped = true;
    this.#cancelRetry?.();
    await this.#running;
  }

  #retryLater(): void {
    this.#cancelRetry?.();
    if (!this.#isStopped) this.#cancelRetry = this.#services.clock.after(RETRY_MS, () => this.start());
  }

  async #run(): Promise<void> {
    const counts = { scored: 0, failed: 0, changed: 0 };
    for await (const match of this.#waiting()) counts[await this.#score(match)] += 1;
    const { scored, failed, changed } = counts;
    if (scored + failed > 0) this.#services.log.info({ scored, failed }, 'old matches scored');
    if (changed > 0) this.#retryLater();
  }

  /** Ids are random. The processes of a cluster each begin at one of their own and go round, so they seldom meet. */
  async *#waiting(): AsyncGenerator<Unscored> {
    const { db, settings, random } = this.#services;
    const first = settings.REDIS_URL === undefined ? '' : random(16).toString('hex');
    const waiting = db
      .selectFrom('unscored')
      .innerJoin('matches', 'matches.id', 'unscored.match_id')
      .select(['id', 'problem', 'notes', 'expires_at as expiresAt'])
      .where('problem', '<>', 'set-aside')
      .orderBy('match_id')
      .limit(PAGE);
    const parts =
      first === '' ? [waiting] : [waiting.where('match_id', '>', first), waiting.where('match_id', '<=', first)];
    for (const part of parts) {
      for (let after: string | undefined = ''; after !== undefined;) {
        const page: Unscored[] = await part.where('match_id', '>', after).execute();
        for (const match of page) {
          if (this.#isStopped) return;
          yield match;
        }
        after = page.at(PAGE - 1)?.id;
      }
    }
  }

  async #rest(): Promise<void> {
    if (!this.#isStopped) await sleep((performance.now() - this.#workingSince) * REST);
    this.#workingSince = performance.now();
  }

  /** `changed` is for a match that was renamed, deleted or scored by another process meanwhile. */
  async #score(match: Unscored): Promise<'scored' | 'failed' | 'changed'> {
    const { db, log } = this.#services;
    const { id } = match;
    const stored = await readStoredMatch(db, id);
    if (stored?.status !== 'over') return 'changed';
    const steps = await this.#stepsFor(match, stored);
    if (typeof steps === 'string') {
      // The id is a key to the replay, so the log has only enough of it to find the match in the operator's list.
      if (steps !== match.problem) log.warn({ match: id.slice(0, 8), problem: steps }, 'match not scored');
      const row = db.updateTable('unscored').set({ problem: steps }).where('match_id', '=', id);
      await row.where('problem', 'not in', [steps, 'set-aside']).execute();
      return 'failed';
    }
    // The seats take their names from the head, and must not bring back one that has just been erased.
    const same = db.updateTable('matches').set({ status: 'over' }).where('id', '=', id).where('status', '=', 'over');
    try {
      await db.batch([
        mustChange(same.where('head', '=', stored.head)),
        mustChange(db.deleteFrom('unscored').where('match_id', '=', id)),
        ...steps,
      ]);
      return 'scored';
    } catch (error) {
      if (error instanceof StoreError && error.kind === 'conflict') return 'changed';
      throw error;
    }
  }

  async #stepsFor({ id, notes, expiresAt }: Unscored, stored: StoredMatch): Promise<Step[] | ScoringProblem> {
    const services = this.#services;
    const [holdup] = holdupIn(services, stored) ?? [];
    if (holdup) return holdup === 'mod-changed' ? holdup : 'mod-missing';
    // No time was stored with it but that of its expiry, which was set at its end.
    const endedAt = Math.max(0, Math.min(services.clock.date(), expiresAt - services.settings.MATCH_DAYS * DAY));
    try {
      this.#workingSince = performance.now();
      const live = await replayMatch(services.mods, id, exportOf(stored), () => this.#rest());
      const known = notes === null ? { marks: [], standInMoves: [] } : tableNotesSchema.parse(JSON.parse(notes));
      const steps = scoringSteps(services, live, known, endedAt);
      await this.#rest();
      return steps;
    } catch {
      return 'damaged';
    }
  }
}
