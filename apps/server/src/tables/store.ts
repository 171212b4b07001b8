import { type Database, inParts, mustChange, type Step } from '../db/database.ts';
import { countOf, rowsOf } from '../db/engine.ts';
import type { MatchStatus, Numbered } from '../db/schema.ts';
import { expireMatches } from '../matches/deletion.ts';
import { matchSteps, type MatchWrite, readStoredMatch, type StoredMatch } from '../matches/store.ts';
import { type Append, Appender } from './appender.ts';

/** Expiry goes in slices, so that moves are never queued behind a long delete. */
const EXPIRY_SLICE = 50;

export interface StoredTable {
  /** How many writes and appended entries it has had. */
  readonly revision: number;
  readonly body: string;
  /** Oldest first. */
  readonly chat: readonly string[];
}

export interface ListedTable {
  readonly code: string;
  /** Null if its record is damaged. */
  readonly game: string | null;
  /** The names of the people who have seats. */
  readonly players: readonly string[];
  readonly bots: number;
  readonly expiresAt: number;
  /** Of the match that it refers to. */
  readonly match: MatchStatus | null;
}

/** One change to one table. All of it is stored, or none. */
export interface Write {
  readonly code: string;
  /** The revision that it builds on; 0 for a new table. */
  readonly revision: number;
  readonly body: string;
  readonly game: string;
  readonly bots: number;
  readonly expiresAt: number;
  /** When the scheduler must wake it. */
  readonly dueAt?: number | null;
  /** Given when `also` says whom the table waits for. */
  readonly turn?: { readonly endsAt: number | null };
  /** What the public list says of it, and until when. */
  readonly listing?: { readonly text: string; readonly until: number };
  /** The match that the table now refers to. */
  readonly currentMatch: string | null;
  readonly match?: MatchWrite;
  /** A line replaces one of the same number, which can only be a damaged one. `drop` has the numbers of later ones that go. */
  readonly chat?: {
    readonly lines: readonly Numbered[];
    readonly dropBefore: number;
    readonly drop?: readonly number[];
  };
  /** What else belongs to this change, such as its places and its events. */
  readonly also?: readonly Step[];
  /** About how many lasting rows those steps add, for the limit on storage. */
  readonly indexedRows?: number;
}

function tableStep(db: Database, write: Write): Step {
  const { code, revision, body, game, bots, expiresAt, currentMatch, dueAt = null, turn } = write;
  const times = { due_at: dueAt, turn_ends_at: turn?.endsAt ?? null, turn_revision: turn ? revision + 1 : null };
  const columns = {
    revision: revision + 1,
    record: body,
    game,
    bots,
    expires_at: expiresAt,
    match_id: currentMatch,
    listing: write.listing?.text ?? null,
    listed_until: write.listing?.until ?? null,
    ...times,
  };
  if (revision === 0) return db.insertInto('tables').values({ code, ...columns });
  return mustChange(db.updateTable('tables').set(columns).where('code', '=', code).where('revision', '=', revision));
}

function chatSteps(db: Database, { code, chat }: Write): Step[] {
  if (!chat) return [];
  const inserts = inParts(chat.lines).map((lines) =>
    db
      .insertInto('chat')
      .values(lines.map((line) => ({ code, ...line })))
      .onConflict((old) => old.columns(['code', 'number']).doUpdateSet((it) => ({ text: it.ref('excluded.text') }))),
  );
  const old = db.deleteFrom('chat').where('code', '=', code);
  const drops = inParts(chat.drop).map((numbers) => old.where('number', 'in', numbers));
  return [...inserts, old.where('number', '<', chat.dropBefore), ...drops];
}

/** The rows of tables. It reads none of their text: formats belong to those who write them. */
export class TableStore {
  readonly #db: Database;
  readonly #appender: Appender;

  constructor(db: Database) {
    this.#db = db;
    this.#appender = new Appender(db.engine);
  }

  /** Resolves once the write would survive a power cut. */
  async write(write: Write): Promise<void> {
    const db = this.#db;
    const { match, also = [] } = write;
    await db.batch([tableStep(db, write), ...chatSteps(db, write), ...(match ? matchSteps(db, match) : []), ...also]);
  }

  /** The same, for what nearly every write is. */
  append(append: Append): Promise<void> {
    return this.#appender.append(append);
  }

  async readTable(code: string): Promise<StoredTable | undefined> {
    const outcomes = await this.#db.batch([
      this.#db.selectFrom('tables').select(['revision', 'record']).where('code', '=', code),
      this.#db.selectFrom('chat').select('text').where('code', '=', code).orderBy('number'),
    ]);
    const [[row] = [], chat = []] = outcomes.map(rowsOf);
    return (
      row && { revision: Number(row.revision), body: String(row.record), chat: chat.map(({ text }) => String(text)) }
    );
  }

  /** So that the operator's list shows it. */
  async markDamaged(code: string): Promise<void> {
    await this.#db.updateTable('tables').set({ game: null }).where('code', '=', code).execute();
  }

  readMatch(id: string): Promise<StoredMatch | undefined> {
    return readStoredMatch(this.#db, id);
  }

  async countTables(): Promise<number> {
    const counting = this.#db.selectFrom('tables').select((it) => it.fn.countAll<number>().as('count'));
    return (await counting.executeTakeFirstOrThrow()).count;
  }

  /** By code, from the first whose code is after `after`. */
  async listTables(after: string, limit: number): Promise<ListedTable[]> {
    const tables = await this.#db
      .selectFrom('tables')
      .leftJoin('matches', 'matches.id', 'tables.match_id')
      .select(['tables.code', 'tables.game', 'bots', 'tables.expires_at as expiresAt', 'status as match'])
      .where('tables.code', '>', after)
      .orderBy('tables.code')
      .limit(limit)
      .execute();
    const seated = await this.#db
      .selectFrom('places')
      .select(['code', 'name'])
      .where('code', '>', after)
      .where('code', '<=', tables.at(-1)?.code ?? after)
      .where('seat', 'is not', null)
      .orderBy('seat')
      .execute();
    const namesAt = (code: string): string[] => seated.filter((place) => place.code === code).map(({ name }) => name);
    return tables.map((table) => ({ ...table, players: namesAt(table.code) }));
  }

  /** With its chat, and its match if that is being played. Says whether there was such a table. */
  async deleteTable(code: string): Promise<boolean> {
    const db = this.#db;
    const current = db.selectFrom('tables').select('match_id').where('code', '=', code);
    const [, deleted] = await db.batch([
      db.deleteFrom('matches').where('status', '=', 'playing').where('id', 'in', current),
      db.deleteFrom('tables').where('code', '=', code),
    ]);
    return countOf(deleted) === 1;
  }

  /** Deletes the tables, and then the matches, whose time has come. One in a player's history has `historyMs`. */
  async expire(now: number, historyMs = 0): Promise<void> {
    const db = this.#db;
    // A slow table in play is due for something, however long the server has been off.
    const tables = db
      .selectFrom('tables')
      .select('code')
      .where('expires_at', '<=', now)
      .where('due_at', 'is', null)
      .limit(EXPIRY_SLICE);
    // The time is asked for twice, since PostgreSQL checks only the outer query again if a write comes between.
    await this.#repeat(db.deleteFrom('tables').where('code', 'in', tables).where('expires_at', '<=', now));
    await expireMatches(db, now, historyMs);
  }

  async #repeat(deleteSlice: Step): Promise<void> {
    for (let deleted = EXPIRY_SLICE; deleted === EXPIRY_SLICE;)
      deleted = countOf((await this.#db.batch([deleteSlice]))[0]);
  }
}
