import type { Command } from '@foolsgold/protocol';
import type { Request } from '@foolsgold/protocol/server';
import { at, type Claim, type Seat } from '@foolsgold/rules';
import { claimsBy, mayClaim, withClaim } from '../../matches/live-match.ts';
import { refuse } from '../../settings/failures.ts';
import type { Attendance } from '../clocks/attendance.ts';
import { isRatedInPlay, withPauseCounted } from '../rated.ts';
import type { Person } from '../record.ts';
import { hostOf } from '../roles.ts';
import type { Services } from '../services.ts';
import { leaveAnswer } from '../standing.ts';
import {
  hasPlayers,
  hasTimedOut,
  inPlay,
  personOf,
  phaseOf,
  seatOf,
  type TableState,
  withRecord,
  withCurrentMatch,
} from '../state.ts';
import { choose, deal, takeEntropy } from './deal.ts';
import { attend, type Decision, play, stop } from './moves.ts';
import { addBot, arrange, getUp, leave, letIn, remove, rename, sit, toLobby } from './seating.ts';
import { chooseTalk, mute, say } from './talk.ts';
import { markRead } from './turn-hours.ts';
import { vote } from './votes.ts';

/** A table as a request finds it. */
export interface Situation {
  readonly services: Services;
  readonly state: TableState;
  readonly attendance: Attendance;
}

type Of<Type extends Command['type']> = Extract<Command, { type: Type }>;

function claim({ services, state }: Situation, seat: Seat, made: Claim): TableState {
  const { live } = inPlay(state);
  const limit = services.settings.MAX_CLAIMS;
  if (!mayClaim(live, made)) refuse('bad-claim');
  if (claimsBy(live, seat).length >= limit) refuse('too-many-claims', { limit });
  return { ...state, live: withClaim(live, seat, made) };
}

function mark({ state }: Situation, seat: Seat, command: Of<'mark'>): TableState {
  const { marks } = inPlay(state).currentMatch;
  if (command.seat >= marks.length) refuse('no-such-person');
  return withCurrentMatch(state, { marks: marks.with(seat, at(marks, seat).with(command.seat, command.mark)) });
}

function pause({ state }: Situation, seat: Seat, isPaused: boolean): TableState {
  const { pausedBy } = inPlay(state).currentMatch;
  const counted = isPaused && pausedBy === null ? withPauseCounted(state, seat) : state;
  return withCurrentMatch(attend(counted, seat), { pausedBy: isPaused ? (pausedBy ?? seat) : null });
}

/** The lobby forgets whose turns ran out, so whoever has the table in their place keeps it. */
function backToLobby({ state, attendance }: Situation): TableState {
  const { record } = state;
  if (phaseOf(state) === 'playing') refuse('between-matches-only');
  const isAnyIdle = record.seats.some((_, seat) => hasTimedOut(record, seat));
  return withRecord(toLobby(state), { host: isAnyIdle ? hostOf(record, attendance) : record.host });
}

/** Whoever all the others have left in a rated match may go too, at no cost. That ends it, so that their forfeits count. */
function endedIfLastOut(state: TableState, person: Person): TableState {
  const isLast = state.record.seats.every(({ id, bot }) => (id === person.id) === (bot === null));
  return isRatedInPlay(state) && isLast && hasPlayers(state.record) ? stop(state) : state;
}

function byHost(
  situation: Situation,
  command: Of<'choose' | 'add-bot' | 'remove' | 'let-in' | 'arrange' | 'start' | 'lobby'>,
): TableState {
  const { services, state } = situation;
  switch (command.type) {
    case 'choose':
      return choose(services, chooseTalk(services, state, command.choices), command.choices, situation.attendance);
    case 'add-bot':
      return addBot(services, state, command.bot);
    case 'remove':
      if (isRatedInPlay(state) && seatOf(state.record, command.id) !== null) refuse('rated-match');
      return remove(services, state, command.id);
    case 'let-in':
      return letIn(state, command.id);
    case 'arrange':
      return arrange(state, command.order);
    case 'start':
      return deal(services, state);
    case 'lobby':
      return backToLobby(situation);
  }
}

function byPlayer(
  situation: Situation,
  seat: Seat,
  command: Of<'claim' | 'mark' | 'pace' | 'pause' | 'vote-stop' | 'back' | 'standing'>,
): TableState {
  const { services, state } = situation;
  switch (command.type) {
    case 'claim':
      return claim(situation, seat, command.claim);
    case 'mark':
      return mark(situation, seat, command);
    case 'pace':
      return withRecord(state, { pace: command.pace });
    case 'pause':
      return pause(situation, seat, command.paused);
    case 'vote-stop':
      return vote(services.clock, attend(state, seat), seat, command.stop);
    case 'standing':
      return leaveAnswer(state, seat, command);
    case 'back':
      return attend(state, seat);
  }
}

/** What a person's request makes of the table. It throws an `ApiError` if it changes nothing, and touches nothing. */
export function decide(
  situation: Situation,
  id: number,
  request: Exclude<Request, Of<'attention' | 'hand-over' | 'ask-seat' | 'block' | 'report'>>,
): Decision {
  const { services, state, attendance } = situation;
  const person = personOf(state.record, id) ?? refuse('bad-ticket');
  const seat = (): Seat => seatOf(state.record, id) ?? refuse('players-only');
  const isHost = (): boolean => hostOf(state.record, attendance) === id;
  // Nobody who could vote is left.
  if (request.type === 'vote-stop' && request.stop && !hasPlayers(state.record) && isHost())
    return { state: stop(state) };
  switch (request.type) {
    case 'move':
      return play(services, state, seat(), request);
    case 'entropy':
      seat();
      return { state: takeEntropy(services, state, person, request) };
    case 'rename':
      return { state: rename(services, state, person, request.name) };
    case 'sit':
      return { state: sit(services, state, person) };
    case 'watch':
      return { state: getUp(services, state, person, attendance) };
    case 'leave':
      return { state: leave(services, endedIfLastOut(state, person), person) };
    case 'chat':
      return { state: say(services, state, person, request.text) };
    case 'mute':
      return { state: mute(state, person, request) };
    case 'read':
      return { state: markRead(state, person, request) };
    case 'choose':
    case 'add-bot':
    case 'remove':
    case 'let-in':
    case 'arrange':
    case 'start':
    case 'lobby':
      return isHost() ? { state: byHost(situation, request) } : refuse('host-only');
    default:
      return { state: byPlayer(situation, seat(), request) };
  }
}
