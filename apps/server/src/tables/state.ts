import type { TableInfo } from '@foolsgold/protocol';
import type { Game, Seat } from '@foolsgold/rules';
import { findGame } from '@foolsgold/rules/games';
import type { LiveMatch } from '../matches/live-match.ts';
import { refuse } from '../settings/failures.ts';
import type { Person, CurrentMatch, TableRecord } from './record.ts';
import type { Services } from './services.ts';
import type { StoredLine } from './stored-chat.ts';

/** All that is durable about a table. A request makes a new one, which counts only once it is stored. */
export interface TableState {
  readonly record: TableRecord;
  /** There exactly when the record has a current match. */
  readonly live: LiveMatch | null;
  readonly chat: readonly StoredLine[];
}

export function phaseOf({ live }: TableState): TableInfo['phase'] {
  return live ? (live.result ? 'over' : 'playing') : 'lobby';
}

export function everyone({ seats, watchers }: TableRecord): Person[] {
  return [...seats, ...watchers];
}

export function personOf(record: TableRecord, id: number): Person | undefined {
  const isThey = (person: Person): boolean => person.id === id;
  return record.seats.find(isThey) ?? record.watchers.find(isThey);
}

/** Whether a seat of the match on show is no longer with whoever was dealt it. The match keeps that person's name. */
export function hasChangedHands({ currentMatch }: TableRecord, seat: Seat): boolean {
  return currentMatch?.handovers?.some((handover) => handover.seat === seat) ?? false;
}

/** The seats that the next deal would have. */
export function takenSeats({ seats }: TableRecord): Person[] {
  return seats.filter(({ vacatedBy }) => vacatedBy === undefined);
}

export function isScreen({ key, name }: Person): boolean {
  return key !== null && name === '';
}

/** Whether the table plays over days. */
export function isSlow({ choices }: TableRecord): boolean {
  return choices.turnHours !== undefined;
}

/** Whether any seat is still a person's. */
export function hasPlayers({ seats }: TableRecord): boolean {
  return seats.some(({ bot }) => bot === null);
}

/** A pause ends when the last player who could end it has left. */
export function pausedByOf(record: TableRecord): Seat | null {
  return hasPlayers(record) ? (record.currentMatch?.pausedBy ?? null) : null;
}

/** After two turns in a row have run out, a bot keeps the seat until its person acts. */
export function hasTimedOut({ currentMatch }: TableRecord, seat: Seat): boolean {
  return (currentMatch?.timeouts[seat] ?? 0) >= 2;
}

export function seatOf(record: TableRecord, id: number): Seat | null {
  const seat = record.seats.findIndex((person) => person.id === id);
  return seat < 0 ? null : seat;
}

export function gameNamed({ games }: Services, id: string): Game {
  return findGame(id, undefined, games) ?? refuse('no-such-game');
}

/** The match in play, for a request that needs one. */
export function inPlay({ record: { currentMatch }, live }: TableState): {
  live: LiveMatch;
  currentMatch: CurrentMatch;
} {
  return live && currentMatch && !live.result ? { live, currentMatch } : refuse('no-match');
}

export function withRecord(state: TableState, change: Partial<TableRecord>): TableState {
  return { ...state, record: { ...state.record, ...change } };
}

export function withPerson(state: TableState, id: number, change: Partial<Person>): TableState {
  const changed = (person: Person): Person => (person.id === id ? { ...person, ...change } : person);
  return withRecord(state, { seats: state.record.seats.map(changed), watchers: state.record.watchers.map(changed) });
}

export function withCurrentMatch(state: TableState, change: Partial<CurrentMatch>): TableState {
  const { currentMatch } = state.record;
  return withRecord(state, { currentMatch: currentMatch && { ...currentMatch, ...change } });
}

export const NO_VOTES: Partial<CurrentMatch> = { stopVotes: [], playOnVotes: [], votesLapseAt: undefined };

/** Takes the match further. The step that ends it also adds to the tally, so a win is counted exactly once. */
export function withLive(state: TableState, live: LiveMatch): TableState {
  const isNewStretch = live.timing.stretch !== state.live?.timing.stretch;
  // The record stays the same object if it can, which spares storing and showing it again.
  const moved =
    isNewStretch && state.record.currentMatch?.overdue
      ? withCurrentMatch({ ...state, live }, { overdue: false })
      : { ...state, live };
  if (!live.result || state.live?.result) return moved;
  const { winners } = live.result.outcome;
  const seats = state.record.seats.map((person, seat) =>
    winners.includes(seat) ? { ...person, wins: person.wins + 1 } : person,
  );
  return withCurrentMatch(withRecord(moved, { seats }), { pausedBy: null, ...NO_VOTES });
}
