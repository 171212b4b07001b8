import { type Engine, rowsOf } from '../db/engine.ts';
import type { Numbered } from '../db/schema.ts';
import { StoreError } from '../settings/store-error.ts';

/** Entries for the log of a table's match, and no other change. Each counts as one revision of the table. */
export interface Append {
  readonly code: string;
  /** The revision that it builds on. */
  readonly revision: number;
  readonly match: string;
  readonly log: readonly Numbered[];
}

interface Waiting {
  readonly append: Append;
  readonly resolve: () => void;
  readonly reject: (error: unknown) => void;
}

/** A flush to disk costs as much as several moves, so on a busy server a group gathers for this long. */
const GATHER_MS = 10;
/** The server is busy once this many different tables have moved within `BUSY_MS`. A few fast tables never wait. */
const BUSY_TABLES = 10;
const BUSY_MS = 100;
const LARGEST_GROUP = 500;

/** Stores a group in one commit. Returns those that it passed over, because their tables have moved on. */
type StoreGroup = (engine: Engine, group: readonly Append[]) => Promise<readonly Append[]>;

// Nearly every write is an append, so its SQL is not built anew each time.
const ADVANCE = 'update tables set revision = ? where code = ? and revision = ?';
const ADD_MOVE = 'insert into moves values (?, ?, ?)';

/** It passes over none: one table that has moved on fails the whole group. */
async function storeInSqlite(engine: Engine, group: readonly Append[]): Promise<readonly Append[]> {
  await engine.batch(
    group.flatMap(({ code, revision, match, log }) => [
      { sql: ADVANCE, parameters: [revision + log.length, code, revision], mustChange: true },
      ...log.map(({ number, text }) => ({ sql: ADD_MOVE, parameters: [match, number, text] })),
    ]),
  );
  return [];
}

const POSTGRES_APPEND = `with held as (
    update tables set revision = asked.next
    from unnest($1::integer[], $2::text[], $3::bigint[], $4::bigint[]) as asked (place, code, last, next)
    where tables.code = asked.code and tables.revision = asked.last returning place
  ), added as (
    insert into moves select match_id, number, text
    from unnest($5::integer[], $6::text[], $7::integer[], $8::text[]) as entry (place, match_id, number, text)
    join held using (place)
  ) select place from held`;

/** One statement, and so one round trip. Its parameters are columns, and a `place` is an index into the group. */
async function storeInPostgres(engine: Engine, group: readonly Append[]): Promise<readonly Append[]> {
  const entries = group.flatMap(({ match, log }, place) => log.map((entry) => ({ place, match, ...entry })));
  const parameters = [
    [...group.keys()],
    group.map(({ code }) => code),
    group.map(({ revision }) => revision),
    group.map(({ revision, log }) => revision + log.length),
    ...(['place', 'match', 'number', 'text'] as const).map((column) => entries.map((entry) => entry[column])),
  ];
  const [rows] = await engine.batch([{ name: 'append', sql: POSTGRES_APPEND, parameters }]);
  const held = new Set(rowsOf(rows).map(({ place }) => place));
  return group.filter((_, place) => !held.has(place));
}

/** Stores the moves of many tables in one commit. */
export class Appender {
  readonly #engine: Engine;
  readonly #waiting: Waiting[] = [];
  /** The tables that have moved since `#countedFrom`. */
  readonly #moved = new Set<string>();
  #countedFrom = 0;
  #busyUntil = 0;

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  /** Resolves once the entries would survive a power cut. */
  append(append: Append): Promise<void> {
    const isBusy = this.#isBusyWith(append.code);
    return new Promise((resolve, reject) => {
      if (this.#waiting.push({ append, resolve, reject }) > 1) return;
      if (isBusy) setTimeout(() => this.#send(), GATHER_MS);
      else setImmediate(() => this.#send());
    });
  }

  #isBusyWith(code: string): boolean {
    const now = performance.now();
    if (now > this.#countedFrom + BUSY_MS) {
      this.#moved.clear();
      this.#countedFrom = now;
    }
    if (this.#moved.add(code).size >= BUSY_TABLES) this.#busyUntil = now + BUSY_MS;
    return now < this.#busyUntil;
  }

  #send(): void {
    while (this.#waiting.length > 0) void this.#store(this.#waiting.splice(0, LARGEST_GROUP));
  }

  async #store(group: readonly Waiting[]): Promise<void> {
    const store: StoreGroup = this.#engine.dialect === 'sqlite' ? storeInSqlite : storeInPostgres;
    try {
      const stale = await store(
        this.#engine,
        group.map(({ append }) => append),
      );
      for (const { append, resolve, reject } of group) {
        if (stale.includes(append)) reject(new StoreError('conflict', 'no row matched'));
        else resolve();
      }
    } catch (error) {
      // One table's fault must cost the others nothing, so each tries alone, unless the group may have been stored.
      const mayRetry = group.length > 1 && error instanceof StoreError && error.kind !== 'unsure';
      for (const waiting of group) {
        if (mayRetry) void this.#store([waiting]);
        else waiting.reject(error);
      }
    }
  }
}
