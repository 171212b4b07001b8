// The rows of a match's head and log. Their text is not read here: formats belong to those who write them.
import { sql } from 'kysely';
import { type Database, inParts, type Step } from '../db/database.ts';
import { rowsOf } from '../db/engine.ts';
import type { MatchStatus, Numbered } from '../db/schema.ts';

export interface StoredMatch {
  readonly status: MatchStatus;
  readonly head: string;
  readonly log: readonly string[];
  readonly claims: readonly string[];
}

export interface MatchWrite {
  readonly id: string;
  readonly status: MatchStatus;
  /** A match outlives its table until then, and never goes before its table has moved on or gone. */
  readonly expiresAt: number;
  /** For a new match, or in place of the old one when a player's name has changed. */
  readonly head?: string;
  /** For a new match. */
  readonly dealtAt?: number;
  readonly log?: readonly Numbered[];
  readonly claims?: readonly Numbered[];
}

/** So that the operator's list has it. A match that was damaged after its end keeps its result instead. */
function setAsideStep(db: Database, id: string): Step {
  const withoutResult = db
    .selectFrom('matches')
    .select(['id', sql.lit('set-aside').as('problem')])
    .where('id', '=', id)
    .where((it) => it.not(it.exists(db.selectFrom('results').select('match_id').where('match_id', '=', id))));
  return db
    .insertInto('unscored')
    .columns(['match_id', 'problem'])
    .expression(withoutResult)
    .onConflict((old) => old.column('match_id').doUpdateSet({ problem: 'set-aside' }));
}

export function matchSteps(db: Database, { id, status, expiresAt, head, dealtAt, log, claims }: MatchWrite): Step[] {
  const steps: Step[] = [];
  if (head !== undefined) {
    const row = db.insertInto('matches').values({ id, status, expires_at: expiresAt, head, dealt_at: dealtAt });
    steps.push(row.onConflict((old) => old.column('id').doUpdateSet({ head })));
  }
  if (status !== 'playing')
    steps.push(
      db
        .updateTable('matches')
        .set({ status, expires_at: expiresAt })
        .where('id', '=', id)
        .where('status', '<>', status),
    );
  if (status === 'set-aside') steps.push(setAsideStep(db, id));
  const inserts = (list: 'moves' | 'claims', items?: readonly Numbered[]): Step[] =>
    inParts(items).map((part) => db.insertInto(list).values(part.map((item) => ({ match_id: id, ...item }))));
  return [...steps, ...inserts('moves', log), ...inserts('claims', claims)];
}

export async function readStoredMatch(db: Database, id: string): Promise<StoredMatch | undefined> {
  const list = (name: 'moves' | 'claims'): Step =>
    db.selectFrom(name).select('text').where('match_id', '=', id).orderBy('number');
  const match = db.selectFrom('matches').select(['status', 'head']).where('id', '=', id);
  const [[row] = [], log = [], claims = []] = (await db.batch([match, list('moves'), list('claims')])).map(rowsOf);
  if (!row) return undefined;
  return {
    ...(row as Pick<StoredMatch, 'status' | 'head'>),
    log: log.map(({ text }) => String(text)),
    claims: claims.map(({ text }) => String(text)),
  };
}
