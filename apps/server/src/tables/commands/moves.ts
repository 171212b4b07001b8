import type { Failure } from '@foolsgold/protocol';
import type { MoveRequest } from '@foolsgold/protocol/server';
import { at, isRefusal, playEntry, playText, type Seat, type Step, STOP } from '@foolsgold/rules';
import type { Step as StoreStep } from '../../db/database.ts';
import { advance, type LiveMatch, movesBy } from '../../matches/live-match.ts';
import { failureOf, refuse } from '../../settings/failures.ts';
import type { Services } from '../services.ts';
import { inPlay, isSlow, type TableState, withLive, withCurrentMatch } from '../state.ts';
import { markRead } from './turn-hours.ts';

/** A match that goes on this long is scored as it stands, which keeps its export readable. */
const LONGEST_LOG = 20_000;

/** A request's result. With a refusal, the state still holds the moves that came before the refused one. */
export interface Decision {
  readonly state: TableState;
  readonly refusal?: Failure;
  /** What is stored with the state. */
  readonly also?: readonly StoreStep[];
}

export function stop(state: TableState): TableState {
  const { live } = inPlay(state);
  const step = playEntry(live.match, STOP);
  return isRefusal(step) ? refuse('no-match') : withLive(state, advance(live, step));
}

export function withStep(state: TableState, step: Step): TableState {
  const live = advance(inPlay(state).live, step);
  const next = withLive(state, live);
  return live.log.length >= LONGEST_LOG && !live.result ? stop(next) : next;
}

/** The person in a seat is paying attention again. */
export function attend(state: TableState, seat: Seat): TableState {
  const timeouts = state.record.currentMatch?.timeouts;
  return timeouts?.[seat] ? withCurrentMatch(state, { timeouts: timeouts.with(seat, 0) }) : state;
}

/** Notes where the seat's next recap begins. Whoever moves has seen the board. */
function withMoveNoted(state: TableState, seat: Seat): TableState {
  const { record, live } = state;
  if (!live || !isSlow(record)) return state;
  const movedAt = record.currentMatch?.movedAt ?? live.names.map(() => 0);
  const noted = withCurrentMatch(state, { movedAt: movedAt.with(seat, live.log.length) });
  return markRead(noted, at(record.seats, seat), { chat: 0, claims: 0, events: Infinity });
}

/** Whether these very moves are already in the log under these numbers. */
function isRepeat({ match: { game }, log }: LiveMatch, seat: Seat, { after, moves }: MoveRequest): boolean {
  const made = movesBy(log, seat).slice(after);
  return moves.every((text, index) => {
    const move = game.parseMove(text);
    return !isRefusal(move) && game.makeMove(move) === made[index];
  });
}

/**
 * Plays a person's moves in order. Those before a refused one stand: were they taken back, the
 * refusal would tell what a card turns out to be, at no cost.
 */
export function play(services: Services, before: TableState, seat: Seat, request: MoveRequest): Decision {
  const current = before.live ?? refuse('no-match');
  if (request.match !== current.id) refuse('stale-move');
  if (request.after !== current.played[seat])
    return isRepeat(current, seat, request) ? { state: before } : refuse('stale-move');
  if (before.record.currentMatch?.pausedBy !== null) refuse('paused');
  if (!current.result && request.stretch !== undefined && request.stretch !== current.timing.stretch)
    refuse('stale-move');

  let state = before;
  try {
    for (const text of request.moves) {
      const step = playText((state.live ?? current).match, seat, text);
      if (isRefusal(step)) return { state, refusal: { code: step.refused, facts: step.facts, message: step.message } };
      state = withMoveNoted(attend(withStep(state, step), seat), seat);
    }
  } catch (error) {
    return { state, refusal: failureOf(services, 'game', error, state.record.code) };
  }
  return { state };
}
