import type { Database, Step } from '../db/database.ts';
import { DueLoop } from '../jobs/due-loop.ts';
import { DAY, MINUTE } from '../settings/clock.ts';
import { report } from '../settings/failures.ts';
import type { SignInParts } from './sign-in.ts';
import { devicesOf, signOut } from './sign-out.ts';

/** How many players are looked at in one round. */
const SLICE = 50;
/** How long after it began a deletion that has not finished is taken up again. */
const RETRY_MS = MINUTE;

/**
 * The first half of a deletion: the player loses their name and every way in. Their row stays until their tables and
 * matches have been erased, since it is what finds them, and so any server can finish what a crash has cut short.
 */
export function beginDeletionSteps(db: Database, id: string, now: number): Step[] {
  return [
    db
      .updateTable('players')
      .set({ name: '', expires_at: now + RETRY_MS })
      .where('id', '=', id),
    ...(['devices', 'links', 'passkeys'] as const).map((table) => db.deleteFrom(table).where('player_id', '=', id)),
  ];
}

interface DuePlayer {
  readonly id: string;
  readonly name: string;
  readonly seenAt: number;
  readonly atTable: string | null;
  /** Not null if they have a match, a rating, a passkey or a recovery link, or are a member, on the staff or banned. */
  readonly settled: string | null;
}

/** Deletes players: those who ask for it, and those who have not been seen for too long. */
export class PlayerDeletion {
  readonly #parts: SignInParts;
  readonly #loop: DueLoop;

  constructor(parts: SignInParts) {
    this.#parts = parts;
    this.#loop = new DueLoop(parts.services, () => this.#round());
  }

  start(): void {
    this.#loop.start();
  }

  stop(): Promise<void> {
    return this.#loop.stop();
  }

  /** Says whether there was such a player. Once this resolves nobody can be them, and the rest is done or will be. */
  async delete(id: string): Promise<boolean> {
    const { services } = this.#parts;
    const { db, clock, log } = services;
    if (!(await db.selectFrom('players').select('id').where('id', '=', id).executeTakeFirst())) return false;
    await signOut(this.#parts, await devicesOf(services, id), beginDeletionSteps(db, id, clock.date()));
    this.#loop.expect(clock.date() + RETRY_MS);
    log.info({ player: id }, 'player deleted');
    await this.#finish(id);
    return true;
  }

  async #finish(id: string): Promise<void> {
    const { services, belongings } = this.#parts;
    try {
      await belongings.erase(id);
      await services.db.deleteFrom('players').where('id', '=', id).execute();
    } catch (error) {
      report(services, 'server', error);
    }
  }

  async #round(): Promise<number | undefined> {
    const { db, clock } = this.#parts.services;
    const now = clock.date();
    const players = db.selectFrom('players').orderBy('expires_at');
    const first = await players.select('expires_at').limit(1).executeTakeFirst();
    if (!first || first.expires_at > now) return first?.expires_at;
    const due: DuePlayer[] = await players
      .select(['id', 'name', 'seen_at as seenAt'])
      .select((it) => {
        const oneOf = (
          table: 'places' | 'match_seats' | 'passkeys' | 'links' | 'entrants' | 'members' | 'staff' | 'bans',
        ) => it.selectFrom(table).select('player_id').whereRef('player_id', '=', 'players.id').limit(1);
        const recovery = oneOf('links').where('source', '=', 'recovery');
        const ties = (['match_seats', 'entrants', 'passkeys', 'members', 'staff', 'bans'] as const).map(oneOf);
        return [oneOf('places').as('atTable'), it.fn<string | null>('coalesce', [...ties, recovery]).as('settled')];
      })
      .where('expires_at', '<=', now)
      .limit(SLICE)
      .execute();
    if (due.length > 0) await db.batch(due.map((player) => this.#fateOf(player, now)));
    for (const { id, name } of due) if (name === '') await this.#finish(id);
    return now;
  }

  /** An expired player only loses their row. Their name stays in their friends' matches, as a guest's would. */
  #fateOf({ id, name, seenAt, atTable, settled }: DuePlayer, now: number): Step {
    const { db, settings } = this.#parts.services;
    const kept = seenAt + (settled === null ? settings.NEW_PLAYER_DAYS : settings.PLAYER_DAYS) * DAY;
    const next = name === '' ? now + RETRY_MS : atTable === null ? kept : Math.max(kept, now + DAY);
    // The date is checked again, since the player may have come back meanwhile.
    if (next <= now) return db.deleteFrom('players').where('id', '=', id).where('expires_at', '<=', now);
    return db.updateTable('players').set({ expires_at: next }).where('id', '=', id).where('expires_at', '<=', now);
  }
}
