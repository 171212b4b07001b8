// The log of what the operator and the moderators have done.
import type { StaffRole } from '@foolsgold/protocol';
import type { AdminPage, LogEntry } from '@foolsgold/protocol/admin';
import type { Queries, Step } from '../db/database.ts';
import { drawId } from '../players/secrets.ts';
import { isoOf } from '../players/services.ts';
import { DAY } from '../settings/clock.ts';

const KEPT_MS = 365 * DAY;
const PAGE = 50;

/** Someone on the admin page, or the operator's shell. */
export type Actor = { readonly role: StaffRole; readonly id: string } | { readonly role: 'command' };

export const COMMAND: Actor = { role: 'command' };

export interface Deed {
  readonly type: LogEntry['type'];
  /** The id of the player whom it is about. The detail is then deleted with them. */
  readonly subject?: string;
  readonly detail?: string;
}

let count = 0;

function hex(number: number, digits: number): string {
  return Math.floor(number).toString(16).padStart(digits, '0');
}

/** Writes an entry, and drops those that are over a year old. */
export function logSteps(db: Queries, now: number, actor: Actor, { type, subject, detail = '' }: Deed): Step[] {
  // The count keeps the acts of one millisecond in order.
  const id = hex(now, 12) + hex(count++, 8) + drawId().slice(0, 12);
  const actorId = actor.role === 'command' ? null : actor.id;
  const row = { id, done_at: now, type, role: actor.role, actor_id: actorId, detail: subject ? '' : detail };
  return [
    db.deleteFrom('acts').where('id', '<', hex(now - KEPT_MS, 12)),
    db.insertInto('acts').values(row),
    ...(subject ? [db.insertInto('act_subjects').values({ act_id: id, player_id: subject, detail })] : []),
  ];
}

/** The newest first. */
export async function readLog(db: Queries, after?: string): Promise<AdminPage<LogEntry>> {
  const rows = await db
    .selectFrom('acts')
    .leftJoin('players as actors', 'actors.id', 'acts.actor_id')
    .leftJoin('act_subjects', 'act_subjects.act_id', 'acts.id')
    .leftJoin('players as subjects', 'subjects.id', 'act_subjects.player_id')
    .selectAll('acts')
    .select(['actors.name as actorName', 'subjects.id as subjectId', 'subjects.name as subjectName'])
    .select('act_subjects.detail as aboutSubject')
    .$if(after !== undefined, (query) => query.where('acts.id', '<', after ?? ''))
    .orderBy('acts.id', 'desc')
    .limit(PAGE + 1)
    .execute();
  const playerOf = (id: string | null, name: string | null): LogEntry['actor'] => (id && name ? { id, name } : null);
  const items = rows.slice(0, PAGE).map((row) => ({
    id: row.id,
    at: isoOf(row.done_at),
    type: row.type as LogEntry['type'],
    role: row.role,
    actor: playerOf(row.actor_id, row.actorName),
    subject: playerOf(row.subjectId, row.subjectName),
    detail: row.aboutSubject ?? row.detail,
  }));
  return { items, next: rows.length > PAGE ? (items.at(-1)?.id ?? null) : null };
}
