import type { Seat } from '@foolsgold/rules';
import type { Attendance } from './attendance.ts';
import type { TableRecord } from './record.ts';
import { possibleHosts } from './seating.ts';
import { phaseOf, type TableState } from './state.ts';

/** After this many turns in a row have run out, a bot keeps the seat until its person acts. */
const TIMEOUTS_BEFORE_STAND_IN = 2;
const IMPATIENT_SECONDS = 60;

/** While the host is away, the next person who is not has the table. */
export function hostOf(record: TableRecord, attendance: Attendance): number {
  if (!attendance.isAway(record.host)) return record.host;
  return possibleHosts(record).find(({ id }) => !attendance.isAway(id))?.id ?? record.host;
}

export function hasStandIn(state: TableState, attendance: Attendance, seat: Seat): boolean {
  const { seats, sitting } = state.record;
  const person = seats[seat];
  if (phaseOf(state) !== 'playing' || person?.bot !== null) return false;
  return attendance.isAway(person.id) || (sitting?.timeouts[seat] ?? 0) >= TIMEOUTS_BEFORE_STAND_IN;
}

/** Whether a person is playing the seat themselves. Someone who has only just dropped out still counts. */
export function isInHand(state: TableState, attendance: Attendance, seat: Seat): boolean {
  return state.record.seats[seat]?.bot === null && !hasStandIn(state, attendance, seat);
}

/** All of them must agree, since a majority could be one side, ending the game while it is ahead. */
export function stopVotesOf(state: TableState, attendance: Attendance): { votes: Seat[]; needed: number } {
  const voters = [...state.record.seats.keys()].filter((seat) => isInHand(state, attendance, seat));
  const votes = voters.filter((seat) => state.record.sitting?.stopVotes.includes(seat));
  return { votes, needed: Math.max(1, voters.length) };
}

export function isStopAgreed(state: TableState, attendance: Attendance): boolean {
  if (!state.record.sitting?.stopVotes.length) return false;
  const { votes, needed } = stopVotesOf(state, attendance);
  return votes.length >= needed;
}

/**
 * The turn clock. A table without one gets one while half its people want to stop. Otherwise a host who
 * walked away from an open page would hold it for ever, neither moving nor voting.
 */
export function turnSeconds(state: TableState, attendance: Attendance): number | null {
  const { choices, sitting } = state.record;
  if (choices.clock !== null || !sitting?.stopVotes.length) return choices.clock;
  const { votes, needed } = stopVotesOf(state, attendance);
  return votes.length * 2 >= needed ? IMPATIENT_SECONDS : null;
}
