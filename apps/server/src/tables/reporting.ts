// Files a report. The reporter only points: the name and the lines are the table's own copies, and nothing of its match goes in.
import type { Command } from '@foolsgold/protocol';
import type { Queries } from '../db/database.ts';
import { drawId } from '../players/secrets.ts';
import { ROW_BYTES } from '../players/services.ts';
import { refuse } from '../settings/failures.ts';
import { nameOfOther } from './commands/talk.ts';
import { hearingOf, hears } from './hearing.ts';
import { Identities } from './identity.ts';
import type { Services } from './services.ts';
import type { TableState } from './state.ts';
import type { StoredLine } from './stored-chat.ts';

/** How many lines around a reported one are copied with it. */
const CONTEXT = { before: 5, after: 2 };
/** How many of one player's reports may wait to be read. */
export const MOST_OPEN_REPORTS = 20;

type Wanted = Extract<Command, { type: 'report' }>;

/** Only what the reporter may read, so that trying numbers tells nothing. Having muted the speaker does not stand in the way. */
function evidenceOf(state: TableState, reporter: number, { id, line }: Wanted): StoredLine[] {
  if (line === undefined) return [];
  const hearing = { ...hearingOf(state, { id: reporter, blocked: [] }), silenced: [] };
  const lines = state.chat.filter((each) => hears(hearing, each));
  const index = lines.findIndex((each) => each.id === line && each.by === id);
  return index < 0
    ? refuse('no-such-line')
    : lines.slice(Math.max(0, index - CONTEXT.before), index + CONTEXT.after + 1);
}

function openReportsBy(db: Queries, player: string) {
  return db
    .selectFrom('reports')
    .select(['code', 'person', 'name', 'line'])
    .where('reporter_id', '=', player)
    .where('closed_at', 'is', null)
    .execute();
}

/** Reporting the same thing again, while the first report is open, changes nothing. */
export async function fileReport(
  { db, clock, settings, limits, log }: Services,
  state: TableState,
  { reporter, address }: { readonly reporter: number; readonly address: string },
  wanted: Wanted,
): Promise<void> {
  if (!settings.REPORTS) refuse('reports-off');
  const { code } = state.record;
  const { id: person, line = null } = wanted;
  const lines = evidenceOf(state, reporter, wanted);
  const name = nameOfOther(state, reporter, person);
  const identities = await Identities.read(db, code);
  const reporterId = identities.playerOf(reporter) ?? refuse('no-player');

  const open = await openReportsBy(db, reporterId);
  const same = open.filter((old) => old.code === code && old.person === person && old.line === line);
  if (same.some((old) => line !== null || old.name === name)) return;
  if (open.length >= MOST_OPEN_REPORTS) refuse('too-many-open-reports', { limit: MOST_OPEN_REPORTS });
  limits.storage.check(address);
  limits.reports.take(address);

  const id = drawId();
  const about = { code, person, name, line, player_id: identities.playerOf(person) ?? null };
  const copies = lines.map((each) => ({
    report_id: id,
    number: each.id,
    player_id: identities.playerOf(each.by) ?? null,
    name: each.name,
    text: each.text,
    watching: Number(each.watching === true),
    held_for: each.heldFor ?? null,
  }));
  await db.batch([
    db.insertInto('reports').values({ id, created_at: clock.date(), reporter_id: reporterId, ...about }),
    ...(copies.length > 0 ? [db.insertInto('report_lines').values(copies)] : []),
  ]);
  limits.storage
    .of(address)
    .charge(lines.reduce((sum, { text }) => sum + ROW_BYTES + Buffer.byteLength(text), ROW_BYTES));
  log.info({ table: code, report: id }, 'report filed');
}
