// What a slow table does when a date comes, and which date that is.
import { ApiError } from '@foolsgold/protocol';
import { MINUTE } from '../../settings/clock.ts';
import { WAKE_LEASE_MS } from '../../jobs/scheduler.ts';
import { deal } from '../commands/deal.ts';
import { stop } from '../commands/moves.ts';
import { toSlow } from '../commands/turn-hours.ts';
import { isStopAgreed } from '../commands/votes.ts';
import type { Services } from '../services.ts';
import { hasPlayers, hasTimedOut, inPlay, isSlow, phaseOf, type TableState } from '../state.ts';
import { withCurrentMatch, withRecord } from '../state.ts';
import { closeWindow } from '../bot-play.ts';
import { type Attendance, NOBODY_AWAY } from './attendance.ts';
import { LONGEST_PAUSE_MS, waitsForPerson, warningDateOf, withSlowTurn, withTurnMissed } from './slow-turn.ts';

/** How often the scheduler looks in on a table that has gone live, in case its process has died. */
const GONE_LIVE_MS = 5 * MINUTE;
/** How often a full lobby tries again while new deals are stopped. */
const DEALS_STOPPED_MS = 5 * MINUTE;
const STILL_MS = 15 * MINUTE;

/** What every change of a table is followed by, before it is stored. A live table passes through untouched. */
export function settled(before: TableState, next: TableState, attendance: Attendance, date: number): TableState {
  const { slowAgain, host } = next.record;
  if (slowAgain === undefined && !isSlow(next.record) && !isSlow(before.record)) return next;
  const hasEnded = phaseOf(before) === 'playing' && phaseOf(next) !== 'playing';
  const state = withSlowTurn(hasEnded ? toSlow(next) : next, date);
  const isHostSeen = hasEnded || attendance.isPresent(host) || host !== before.record.host;
  return isSlow(state.record) && isHostSeen ? withRecord(state, { hostSeenAt: date }) : state;
}

function hasBotToMove(state: TableState): boolean {
  return inPlay(state).live.waiting.some((seat) => !waitsForPerson(state, seat));
}

/** The date on which time alone changes a slow table, the bots' moves apart. */
export function slowDateOf(state: TableState): number {
  const { record } = state;
  const turn = record.currentMatch?.turn;
  if (!turn) return record.dealsOn ?? Infinity;
  if (!hasPlayers(record) || isStopAgreed(state, NOBODY_AWAY)) return 0;
  if (turn.pausedAt !== undefined) return turn.pausedAt + LONGEST_PAUSE_MS;
  if (!turn.waiting.some((seat) => waitsForPerson(state, seat))) return Infinity;
  return turn.isWarned ? turn.dueAt : warningDateOf(turn);
}

/** Whether the table has something to do without waiting for any person or date. */
export function hasWork(state: TableState, date: number): boolean {
  const turn = state.record.currentMatch?.turn;
  return slowDateOf(state) <= date || (turn !== undefined && turn.pausedAt === undefined && hasBotToMove(state));
}

/** When the scheduler must wake the table. Work in hand is its own process's, and anybody's once that has had its time. */
export function wakeDateOf(state: TableState, date: number): number | null {
  if (state.record.slowAgain !== undefined) return date + GONE_LIVE_MS;
  if (!isSlow(state.record)) return null;
  const due = hasWork(state, date) ? date + WAKE_LEASE_MS : slowDateOf(state);
  return due === Infinity ? null : due;
}

/** A lobby that cannot deal, for whatever reason, waits for its host. */
function dealByItself(services: Services, state: TableState): TableState {
  if (services.policy?.areDealsStopped) return withRecord(state, { dealsOn: services.clock.date() + DEALS_STOPPED_MS });
  const waiting = withRecord(state, { dealsOn: undefined });
  try {
    const dealt = deal(services, waiting);
    services.limits.deals.take(state.record.code);
    return dealt;
  } catch (error) {
    if (error instanceof ApiError) return waiting;
    throw error;
  }
}

/** The table after what `slowDateOf` has said is due. */
export function actSlowly(services: Services, state: TableState): TableState {
  const { record } = state;
  const turn = record.currentMatch?.turn;
  if (!turn) return dealByItself(services, state);
  if (!hasPlayers(record) || isStopAgreed(state, NOBODY_AWAY)) return stop(state);
  if (turn.pausedAt !== undefined) return withCurrentMatch(state, { pausedBy: null });
  if (services.clock.date() < turn.dueAt) return withCurrentMatch(state, { turn: { ...turn, isWarned: true } });
  if (turn.isAbandoned) return stop(state);
  const missed = withTurnMissed(state, turn);
  return inPlay(state).live.timing.window ? closeWindow(services, missed) : withCurrentMatch(missed, { overdue: true });
}

/**
 * When a table that has gone live is slow again: as soon as a player would otherwise get a stand-in for being away, or
 * once it has stood still for long since `stretchBegan`, as it does when pages are left open.
 */
export function slowAgainTimeOf({ record }: TableState, attendance: Attendance, stretchBegan: number): number {
  if (record.slowAgain === undefined) return Infinity;
  const playing = record.seats.filter(({ bot }, seat) => bot === null && !hasTimedOut(record, seat));
  return Math.min(
    ...playing.map(({ id }) => attendance.longGoneAt(id)),
    playing.length > 0 ? stretchBegan + STILL_MS : 0,
  );
}
