import type { Snapshot, TableInfo } from '@foolsgold/protocol';
import { formatMoment } from '../moment.ts';
import { t } from './words.ts';

export function describeHours(hours: number): string {
  return hours % 24 === 0 ? t('days', { count: hours / 24 }) : t('hours', { count: hours });
}

export function formatDue(at: number): string {
  return formatMoment(new Date(at).toISOString());
}

/** Whether the server would let the table go live. */
export function isEveryoneHere({ seats }: TableInfo): boolean {
  return seats.every(({ present, standIn }) => present || standIn);
}

/** Whether someone plays in a match at a slow table, be it over or not. */
export function playsSlowly({ table, match }: Snapshot): boolean {
  return Boolean(table.turnHours) && match?.played !== undefined;
}
