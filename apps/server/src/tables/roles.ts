import type { Seat } from '@foolsgold/rules';
import type { Absences, Attendance } from './clocks/attendance.ts';
import type { Person, TableRecord } from './record.ts';
import { everyone, hasTimedOut, phaseOf, seatOf, type TableState } from './state.ts';

/** Those who could be host, the first in line first. */
export function possibleHosts(record: TableRecord): Person[] {
  return everyone(record).filter(({ key, name }) => key !== null && name !== '');
}

/** While the host is away, the next person who is present acts as host. If no player is left, a spectator does. */
function firstHere(record: TableRecord, attendance: Attendance): number {
  const isHere = (id: number): boolean => (attendance.isDeserted ? attendance.isPresent(id) : !attendance.isAway(id));
  if (isHere(record.host)) return record.host;
  return possibleHosts(record).find(({ id }) => isHere(id))?.id ?? record.host;
}

/** Who acts as host now. A player who lets turns run out is taken to be away, though their page is open. */
export function hostOf(record: TableRecord, attendance: Attendance): number {
  const first = firstHere(record, attendance);
  if (!hasTimedOut(record, seatOf(record, first) ?? -1)) return first;
  const isAttentive = ({ id, bot }: Person, seat: Seat): boolean =>
    bot === null && !attendance.isAway(id) && !hasTimedOut(record, seat);
  return record.seats.find(isAttentive)?.id ?? first;
}

export function hasStandIn(state: TableState, attendance: Absences, seat: Seat): boolean {
  const person = state.record.seats[seat];
  if (phaseOf(state) !== 'playing' || person?.bot !== null) return false;
  return attendance.isAway(person.id) || hasTimedOut(state.record, seat);
}

/** Whether a person is playing the seat themselves. Someone who has only just dropped out still counts. */
export function isInHand(state: TableState, attendance: Absences, seat: Seat): boolean {
  return state.record.seats[seat]?.bot === null && !hasStandIn(state, attendance, seat);
}
