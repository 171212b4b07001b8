// Names and chat lines that players have reported, as moderators read them. `tables/reporting.ts` files them.
import type { Report, ReportedLine, ReportPage } from '@foolsgold/protocol';
import { type Expression, sql } from 'kysely';
import type { Database, Queries, Step } from '../db/database.ts';
import { countOf } from '../db/engine.ts';
import { DAY } from '../settings/clock.ts';
import { refuse } from '../settings/failures.ts';
import { isoOf } from './services.ts';

/** How long a report is kept, open or closed. */
export const REPORT_MS: number = 90 * DAY;
const PAGE = 25;
const ALL = sql.lit(true);

function parseCursor(text: string): { date: number; id: string } {
  const [, date, id] = /^(\d{1,15})-([\w-]{1,64})$/.exec(text) ?? [];
  if (id === undefined) return refuse('bad-message', { reason: 'after must be the next of an earlier page' });
  return { date: Number(date), id };
}

/** A moderator may have a seat in the match, so what is kept from its players is kept from moderators as long. */
async function linesOf(
  db: Queries,
  reports: readonly { id: string; line: number | null }[],
): Promise<ReportedLine[][]> {
  if (reports.length === 0) return [];
  const ids = reports.map(({ id }) => id);
  const rows = await db
    .selectFrom('report_lines')
    .leftJoin('matches', 'matches.id', 'held_for')
    .select(['report_id', 'number', 'name', 'text', 'watching', 'status'])
    .where('report_id', 'in', ids)
    .orderBy('number')
    .execute();
  return reports.map(({ id, line }) =>
    rows
      .filter(({ report_id }) => report_id === id)
      .map(({ number, name, text, watching, status }) => ({
        name,
        text: status === 'playing' ? null : text,
        watching: watching === 1,
        isReported: number === line,
      })),
  );
}

/** Oldest first. `after` is the `next` of the page before, and `only` a condition on `reports`. */
export async function openReports(
  db: Queries,
  after?: string | null,
  limit: number = PAGE,
  only: Expression<boolean> = ALL,
): Promise<ReportPage> {
  const open = db
    .selectFrom('reports')
    .leftJoin('players as reporter', 'reporter.id', 'reporter_id')
    .leftJoin('players as reported', 'reported.id', 'player_id')
    .selectAll('reports')
    .select(['reporter.name as reporterName', 'reported.name as playerName'])
    .where('closed_at', 'is', null)
    .where(only)
    .orderBy('reports.created_at')
    .orderBy('reports.id')
    .limit(limit + 1);
  const from = after ? parseCursor(after) : undefined;
  const found = await (
    from ? open.where(sql<boolean>`(reports.created_at, reports.id) > (${from.date}, ${from.id})`) : open
  ).execute();
  const page = found.slice(0, limit);
  const lines = await linesOf(db, page);
  const player = (id: string | null, name: string | null): Report['player'] => (id && name ? { id, name } : null);
  const last = page.at(-1);
  return {
    reports: page.map((row, index) => ({
      id: row.id,
      kind: row.line === null ? 'name' : 'line',
      createdAt: isoOf(row.created_at),
      code: row.code,
      name: row.name,
      player: player(row.player_id, row.playerName),
      reporter: player(row.reporter_id, row.reporterName),
      lines: lines[index] ?? [],
    })),
    next: last && found.length > limit ? `${last.created_at}-${last.id}` : null,
  };
}

export async function countOpenReports(db: Queries, only: Expression<boolean> = ALL): Promise<number> {
  const counting = db.selectFrom('reports').select((it) => it.fn.countAll<number>().as('count'));
  return (await counting.where('closed_at', 'is', null).where(only).executeTakeFirstOrThrow()).count;
}

/** It changes a row only if there is such a report, and that is open. */
export function closeReportStep(db: Database, id: string, date: number): Step {
  return db.updateTable('reports').set({ closed_at: date }).where('id', '=', id).where('closed_at', 'is', null);
}

/** Says whether there was such a report, and it was open. */
export async function closeReport(db: Database, id: string, date: number): Promise<boolean> {
  return countOf((await db.batch([closeReportStep(db, id, date)]))[0]) === 1;
}

export async function expireReports(db: Queries, date: number): Promise<void> {
  await db
    .deleteFrom('reports')
    .where('created_at', '<=', date - REPORT_MS)
    .execute();
}

/** For a player's download. Of the reports that hold their name or words, nothing says who made them, where or when. */
export async function reportsOfPlayer(db: Queries, player: string): Promise<object> {
  const made = await db
    .selectFrom('reports')
    .selectAll()
    .where('reporter_id', '=', player)
    .orderBy('created_at')
    .execute();
  const names = await db.selectFrom('reports').select('name').distinct().where('player_id', '=', player).execute();
  const lines = await db
    .selectFrom('report_lines')
    .select(['name', 'text'])
    .distinct()
    .where('player_id', '=', player)
    .execute();
  return {
    made: made.map(({ code, name, line, created_at, closed_at }) => ({
      kind: line === null ? 'name' : 'line',
      code,
      name,
      createdAt: isoOf(created_at),
      closedAt: closed_at === null ? null : isoOf(closed_at),
    })),
    names: names.map(({ name }) => name),
    lines,
  };
}

/** For two players who become one. */
export function moveReportsSteps(db: Database, from: string, to: string): Step[] {
  return [
    db.updateTable('reports').set({ reporter_id: to }).where('reporter_id', '=', from),
    db.updateTable('reports').set({ player_id: to }).where('player_id', '=', from),
    db.updateTable('report_lines').set({ player_id: to }).where('player_id', '=', from),
  ];
}
