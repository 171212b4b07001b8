// The choice between a live table and a slow one, and what only a slow one is asked.
import type { ReadMark } from '@foolsgold/protocol';
import { isAlike } from '@foolsgold/protocol/server';
import { eventsFor, playersOf } from '@foolsgold/rules';
import { SECOND } from '../../settings/clock.ts';
import { refuse } from '../../settings/failures.ts';
import { findGame } from '@foolsgold/rules/games';
import type { Attendance } from '../clocks/attendance.ts';
import { isLiveOnly } from '../live-only.ts';
import type { Person } from '../record.ts';
import type { Services } from '../services.ts';
import {
  gameNamed,
  hasTimedOut,
  isSlow,
  phaseOf,
  seatOf,
  type TableState,
  withCurrentMatch,
  withPerson,
  withRecord,
} from '../state.ts';

/** How long a lobby that has filled waits for the last arrival's page to give its random input. */
export const LAST_INPUT_MS: number = 20 * SECOND;

function withHours(state: TableState, turnHours: number | undefined, slowAgain?: number): TableState {
  const { record, live } = state;
  const chosen = withRecord(state, { choices: { ...record.choices, turnHours }, slowAgain });
  if (!live || isSlow(record) || turnHours === undefined) return chosen;
  // What was played live needs no recap.
  const movedAt = live.names.map(() => live.log.length);
  // Turns that were missed by seconds do not count against hours. At a table that has gone live, none are.
  const forgiven = record.slowAgain === undefined && { timeouts: live.names.map(() => 0) };
  return withCurrentMatch(chosen, { movedAt, ...forgiven });
}

/** Takes a table that has gone live back to its hours. */
export function toSlow(state: TableState): TableState {
  return state.record.slowAgain === undefined ? state : withHours(state, state.record.slowAgain);
}

/** `undefined` leaves the hours as they are, but for a game that cannot have any. */
export function chooseHours(
  services: Services,
  state: TableState,
  hours: number | null | undefined,
  attendance: Pick<Attendance, 'isPresent'>,
): TableState {
  const { record } = state;
  const isPossible = (): boolean => !isLiveOnly(gameNamed(services, record.choices.game));
  if (typeof hours === 'number') return isPossible() ? withHours(state, hours) : refuse('live-only');
  if (!isSlow(record) || (hours === undefined && (phaseOf(state) === 'playing' || isPossible()))) return state;
  if (phaseOf(state) !== 'playing') return withHours(state, undefined);
  const isMissed = ({ id, bot }: Person, seat: number): boolean =>
    bot === null && !hasTimedOut(record, seat) && !attendance.isPresent(id);
  return record.seats.some(isMissed) ? refuse('not-all-here') : withHours(state, undefined, record.choices.turnHours);
}

function isFull({ games }: Services, state: TableState): boolean {
  const { choices, seats } = state.record;
  const game = isSlow(state.record) && phaseOf(state) === 'lobby' && findGame(choices.game, undefined, games);
  if (!game) return false;
  const { min, max } = playersOf(game, choices.options);
  return seats.length >= Math.max(min, Math.min(max, choices.dealAt ?? max));
}

/** A slow lobby deals when a person takes its last seat. What the host does never deals: they are there to say so. */
export function withDealArranged(services: Services, before: TableState, state: TableState): TableState {
  const { seats, dealsOn } = state.record;
  if (!isFull(services, state)) return dealsOn === undefined ? state : withRecord(state, { dealsOn: undefined });
  const hasSatDown = seats.length > before.record.seats.length && seats.at(-1)?.bot === null;
  if (!hasSatDown && dealsOn === undefined) return state;
  if (dealsOn !== undefined && services.policy?.areDealsStopped) return state;
  const date = services.clock.date();
  const hasAllInput = seats.every(({ bot, entropy }) => bot !== null || entropy !== '');
  return withRecord(state, { dealsOn: hasAllInput ? date : (dealsOn ?? date + LAST_INPUT_MS) });
}

/** A mark only moves forward, so a tab that lags takes nothing back, and never past the end, as one for the last match would. */
export function markRead(state: TableState, { id, read }: Person, mark: ReadMark): TableState {
  const { record, live, chat } = state;
  if (!isSlow(record) && record.slowAgain === undefined) return state;
  const forward = (part: keyof ReadMark, end = 0): number => Math.max(read?.[part] ?? 0, Math.min(end, mark[part]));
  const told = live ? eventsFor(live.events, seatOf(record, id) ?? 'spectator').length : 0;
  const next = {
    chat: forward('chat', chat.at(-1)?.id),
    claims: forward('claims', live?.claims.length),
    events: forward('events', told),
  };
  return isAlike(read, next) ? state : withPerson(state, id, { read: next });
}
