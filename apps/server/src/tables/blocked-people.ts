import { isAlike } from '@foolsgold/protocol/server';
import type { Queries } from '../db/database.ts';
import { peopleAt } from './identity.ts';

const NOBODY: readonly number[] = [];

/**
 * Who has blocked whom among one table's people. A block can be made or undone anywhere in a cluster, so this is read
 * again whenever it is about to matter: before a socket joins, and before a line is said.
 */
export class BlockedPeople {
  readonly #db: Queries;
  readonly #code: string;
  #byPerson = new Map<number, readonly number[]>();
  #asked = 0;
  #answered = 0;

  constructor(db: Queries, code: string) {
    this.#db = db;
    this.#code = code;
  }

  /** The same array for as long as nothing in it changes. */
  of(id: number): readonly number[] {
    return this.#byPerson.get(id) ?? NOBODY;
  }

  /** Says whether anything has changed. */
  async refresh(): Promise<boolean> {
    const turn = ++this.#asked;
    const rows = await this.#db
      .selectFrom('places')
      .innerJoin('blocks', 'blocks.player_id', 'places.player_id')
      .innerJoin(peopleAt(this.#db, this.#code), 'people.player_id', 'blocks.blocked_id')
      .select(['places.person as by', 'people.person as blocked'])
      .where('places.code', '=', this.#code)
      .orderBy('people.person')
      .execute();
    if (turn < this.#answered) return false;
    this.#answered = turn;
    const next = new Map<number, readonly number[]>();
    for (const { by, blocked } of rows) next.set(by, [...(next.get(by) ?? []), blocked]);
    for (const [id, blocked] of next) if (isAlike(blocked, this.of(id))) next.set(id, this.of(id));
    const isSame = next.size === this.#byPerson.size && [...next].every(([id, blocked]) => blocked === this.of(id));
    this.#byPerson = next;
    return !isSame;
  }
}
