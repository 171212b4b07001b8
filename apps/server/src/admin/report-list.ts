// Reports for the admin page. One about someone on the staff is for the operator alone, since it names who made it.
import type { StaffRole } from '@foolsgold/protocol';
import type { AdminPage, AdminReport } from '@foolsgold/protocol/admin';
import { type Expression, sql } from 'kysely';
import type { Queries } from '../db/database.ts';
import { countOpenReports, openReports } from '../players/reports.ts';

function readBy(role: StaffRole): Expression<boolean> | undefined {
  if (role === 'operator') return undefined;
  return sql<boolean>`not exists (select 1 from staff where staff.player_id = reports.player_id)`;
}

export function countReports(db: Queries, role: StaffRole): Promise<number> {
  return countOpenReports(db, readBy(role));
}

/** The open ones, oldest first, and without their tables' codes. */
export async function listReports(db: Queries, role: StaffRole, after?: string): Promise<AdminPage<AdminReport>> {
  const { reports, next } = await openReports(db, after, undefined, readBy(role));
  const items = reports.map(({ id, kind, createdAt, name, player, reporter, lines }) => {
    return { id, kind, createdAt, name, player, reporter, lines };
  });
  return { items, next };
}
