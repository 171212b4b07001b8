// The operator's list of matches.
import type { MatchResult, SeatResult } from '@foolsgold/protocol';
import { sql } from 'kysely';
import * as z from 'zod';
import { databaseIn } from '../db/backup/database-file.ts';
import type { Database } from '../db/database.ts';
import { openDatabase } from '../db/open.ts';
import type { ScoringProblem } from '../db/schema.ts';
import { readResults } from '../matches/results.ts';
import type { Storage } from '../settings/settings.ts';

const PAGE = 200;

interface ScoredLine extends MatchResult {
  readonly problem: null;
  /** `player` is an id. */
  readonly seats: readonly (SeatResult & { readonly player: string | null })[];
}

/** A match that has no result, with what can be read of its head. */
interface UnscoredLine {
  readonly problem: ScoringProblem;
  readonly id: string;
  readonly game: string | null;
  readonly mods: readonly string[];
  readonly endedAt: null;
  readonly ended: null;
  readonly seats: readonly { readonly name: string }[];
}

export type MatchLine = ScoredLine | UnscoredLine;

const headSchema = z.object({
  game: z.string().nullable().catch(null),
  mods: z.array(z.object({ id: z.string() })).catch([]),
  names: z.array(z.string()).catch([]),
});

function readHead(text: string): z.infer<typeof headSchema> {
  try {
    return headSchema.parse(JSON.parse(text));
  } catch {
    return { game: null, mods: [], names: [] };
  }
}

async function* unscoredPages(db: Database): AsyncGenerator<UnscoredLine[]> {
  for (let after: string | undefined = ''; after !== undefined;) {
    const rows: { id: string; problem: ScoringProblem; head: string }[] = await db
      .selectFrom('unscored')
      .innerJoin('matches', 'matches.id', 'unscored.match_id')
      .select(['id', 'problem', 'head'])
      .where('match_id', '>', after)
      .orderBy('match_id')
      .limit(PAGE)
      .execute();
    yield rows.map(({ id, problem, head }) => {
      const { game, mods, names } = readHead(head);
      const seats = names.map((name) => ({ name }));
      return { id, game, mods: mods.map((mod) => mod.id), endedAt: null, ended: null, seats, problem };
    });
    after = rows.at(PAGE - 1)?.id;
  }
}

async function* scoredPages(db: Database): AsyncGenerator<ScoredLine[]> {
  type Key = { readonly ended_at: number; readonly match_id: string };
  for (let after: Key | undefined = { ended_at: -1, match_id: '' }; after;) {
    const keys: Key[] = await db
      .selectFrom('results')
      .select(['ended_at', 'match_id'])
      .where(sql<boolean>`(ended_at, match_id) > (${after.ended_at}, ${after.match_id})`)
      .orderBy('ended_at')
      .orderBy('match_id')
      .limit(PAGE)
      .execute();
    const ids = keys.map(({ match_id }) => match_id);
    yield (await readResults(db, ids)).map(({ result, rows }) => ({
      ...result,
      seats: result.seats.map((seat, index) => ({ ...seat, player: rows[index]?.player_id ?? null })),
      problem: null,
    }));
    after = keys.at(PAGE - 1);
  }
}

/**
 * Every match that has ended, in pages, whether or not a server is running: first those that have no result, and then
 * the others, oldest first.
 */
export async function* listMatches(storage: Storage): AsyncGenerator<MatchLine[]> {
  // Opening an SQLite file that is not there would make one.
  if (storage.DATABASE_URL === undefined) databaseIn(storage.DATA_DIR);
  const db = await openDatabase(storage, 'command');
  try {
    // A server may score some of them meanwhile.
    const listed = new Set<string>();
    for await (const page of unscoredPages(db)) {
      for (const { id } of page) listed.add(id);
      yield page;
    }
    for await (const page of scoredPages(db)) yield page.filter(({ id }) => !listed.has(id));
  } finally {
    await db.close();
  }
}
