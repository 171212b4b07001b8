// The clock of a slow table, as pure functions of the table and the date.
import type { Seat } from '@foolsgold/rules';
import { type Break, OUTAGE_MS } from '../../jobs/uptime.ts';
import { DAY, HOUR, MINUTE } from '../../settings/clock.ts';
import type { SlowTurn, TableRecord } from '../record.ts';
import { questionTo, standingAnswer } from '../standing.ts';
import { hasTimedOut, inPlay, pausedByOf, phaseOf, type TableState, withCurrentMatch } from '../state.ts';

/** How long a table waits for anyone to come back, once every player has a stand-in. */
export const ABANDONED_MS: number = 7 * DAY;
/** A pause ends by itself after this, or a table that was left paused would never end. */
export const LONGEST_PAUSE_MS: number = 30 * DAY;
/** After a pause this long, whoever has to move is told again. */
export const LONG_PAUSE_MS: number = 10 * MINUTE;
/** Players are warned when this share of their turn is left. */
const WARNING_SHARE = 1 / 4;

function isAbandoned(record: TableRecord): boolean {
  return record.seats.every(({ bot }, seat) => bot !== null || hasTimedOut(record, seat));
}

/** Whether a slow table waits for the person in a seat, and not for a bot. An abandoned one has no stand-ins play. */
export function waitsForPerson(state: TableState, seat: Seat): boolean {
  const { record, live } = state;
  if (!live?.waiting.includes(seat) || record.seats[seat]?.bot !== null || record.currentMatch?.overdue) return false;
  return !standingAnswer(state, seat) && (!hasTimedOut(record, seat) || isAbandoned(record));
}

/** Whether a seat's time has run out earlier in this turn, before a question, and its person has not acted since. */
function hasRunOut({ record: { currentMatch }, live }: TableState, seat: Seat): boolean {
  const ranOut = currentMatch?.turn?.ranOut;
  if (!ranOut || ranOut.turn !== live?.timing.turn) return false;
  return ranOut.seats.includes(seat) && currentMatch.timeouts[seat] !== 0;
}

/** Counts a missed turn against each person who is waited for, once in a turn of the game. */
export function withTurnMissed(state: TableState, turn: SlowTurn): TableState {
  const { live, currentMatch } = inPlay(state);
  const isLate = (seat: Seat): boolean => waitsForPerson(state, seat) && !hasRunOut(state, seat);
  const timeouts = currentMatch.timeouts.map((count, seat) => (isLate(seat) ? count + 1 : count));
  const seats = [...timeouts.keys()].filter((seat) => isLate(seat) || hasRunOut(state, seat));
  const ranOut = live.timing.turn === undefined ? undefined : { turn: live.timing.turn, seats };
  return withCurrentMatch(state, { timeouts, turn: { ...turn, ranOut } });
}

export function warningDateOf({ dueAt, ms }: SlowTurn): number {
  return dueAt - ms * WARNING_SHARE;
}

/** The clock has stood still for a break. Afterwards it gives at least as long as the break lasted, up to a whole turn. */
function afterBreak(turn: SlowTurn, { from, to }: Break): SlowTurn {
  const left = Math.min(turn.ms, Math.max(turn.dueAt - from, to - from));
  return { ...turn, since: to, dueAt: to + left, isWarned: turn.isWarned && left <= turn.ms * WARNING_SHARE };
}

/**
 * Gives back the time in which nobody could play. A table that is long overdue cannot have been within reach either,
 * and nothing tells since when, so it gets a whole turn.
 */
export function withOutagesMadeUp(state: TableState, outages: readonly Break[], date: number): TableState {
  const old = state.record.currentMatch?.turn;
  if (!old || old.pausedAt !== undefined) return state;
  let turn = old;
  for (const outage of outages) {
    const from = Math.max(outage.from, turn.since);
    if (outage.to - from >= OUTAGE_MS) turn = afterBreak(turn, { from, to: outage.to });
  }
  if (date - turn.dueAt >= OUTAGE_MS) turn = afterBreak(turn, { from: date - turn.ms, to: date });
  return turn === old ? state : withCurrentMatch(state, { turn });
}

function isSameTurn(state: TableState): boolean {
  const { live, currentMatch } = inPlay(state);
  const { turn } = currentMatch;
  return turn?.stretch === live.timing.stretch && live.waiting.every((seat) => turn.waiting.includes(seat));
}

function clockFor(state: TableState, turnMs: number, date: number): SlowTurn {
  const { live, currentMatch } = inPlay(state);
  const { turn: old } = currentMatch;
  const { waiting, timing } = live;
  const abandoned = isAbandoned(state.record);
  const ms = abandoned ? Math.max(ABANDONED_MS, turnMs) : turnMs;
  // A longer turn counts at once. A shorter one takes nothing from the turn that is running.
  if (old && isSameTurn(state) && old.isAbandoned === abandoned && ms <= old.ms) return { ...old, waiting };
  const { calls = [], lastCall = 0, pausedAt, ranOut } = old ?? {};
  const { stretch } = timing;
  return {
    stretch,
    waiting,
    ms,
    isAbandoned: abandoned,
    since: date,
    dueAt: date + ms,
    isWarned: false,
    calls,
    lastCall,
    ...(pausedAt !== undefined && { pausedAt }),
    ...(ranOut && ranOut.turn === timing.turn && { ranOut }),
  };
}

function withPause(turn: SlowTurn, isPaused: boolean, date: number): SlowTurn {
  const { pausedAt, ...running } = turn;
  if (isPaused) return { ...turn, pausedAt: pausedAt ?? date };
  if (pausedAt === undefined) return turn;
  const calls = date - pausedAt < LONG_PAUSE_MS ? turn.calls : [];
  return afterBreak({ ...running, calls }, { from: pausedAt, to: date });
}

/** A call lasts while the table waits for the person, through a short pause, and through a question that is answered without anyone. */
function withCalls(state: TableState, turn: SlowTurn, date: number): SlowTurn {
  if (turn.pausedAt !== undefined) return turn;
  const { waiting, names } = inPlay(state).live;
  const isAside = waiting.every((seat) => questionTo(state, seat) && !waitsForPerson(state, seat));
  const fresh = Math.max(date, turn.lastCall + 1);
  const calls = names.map((_, seat) => {
    if (waitsForPerson(state, seat)) return turn.calls[seat] ?? fresh;
    return isAside && !waiting.includes(seat) ? (turn.calls[seat] ?? null) : null;
  });
  return { ...turn, calls, lastCall: calls.includes(fresh) ? fresh : turn.lastCall };
}

/** Brings the clock into line with a table that has changed. Only a slow table in play has one. */
export function withSlowTurn(changed: TableState, date: number): TableState {
  const { choices, currentMatch } = changed.record;
  if (choices.turnHours === undefined || phaseOf(changed) !== 'playing')
    return currentMatch?.turn ? withCurrentMatch(changed, { turn: undefined }) : changed;
  // Bots finish a turn that has run out, also after a question, and never that of a seat which has only now come up.
  const overdue = inPlay(changed).live.waiting.every((seat) => hasRunOut(changed, seat));
  const state = isSameTurn(changed) ? changed : withCurrentMatch(changed, { overdue });
  const clock = clockFor(state, choices.turnHours * HOUR, date);
  const turn = withCalls(state, withPause(clock, pausedByOf(state.record) !== null, date), date);
  return withCurrentMatch(state, { turn });
}
