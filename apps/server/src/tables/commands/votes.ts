// The vote to end a match early. It must be unanimous, since a majority could be one side, ending while it is ahead.
import type { Seat } from '@foolsgold/rules';
import { type Clock, HOUR, MINUTE } from '../../settings/clock.ts';
import type { Absences } from '../clocks/attendance.ts';
import { isRatedInPlay } from '../rated.ts';
import type { TableRecord } from '../record.ts';
import { isInHand } from '../roles.ts';
import { inPlay, type TableState, withCurrentMatch } from '../state.ts';

/** How long votes stand after the latest answer. */
export const VOTE_MS = 3 * MINUTE;
const VOTE_CLOCK_SECONDS = 60;

/** At a slow table they stand for as long as it can take for every player to have had two turns, and so a stand-in. */
function voteMsOf({ choices: { turnHours }, seats }: TableRecord): number {
  return turnHours === undefined ? VOTE_MS : 2 * turnHours * HOUR * seats.filter(({ bot }) => bot === null).length;
}

export interface Votes {
  readonly stop: readonly Seat[];
  readonly playOn: readonly Seat[];
  readonly needed: number;
}

/**
 * A seat with a stand-in is not asked, though a no that it gave before still stands. In a rated match it is asked, or
 * whoever was losing could end the match the moment that the others dropped out.
 */
export function votesOf(state: TableState, attendance: Absences): Votes {
  const { seats, currentMatch } = state.record;
  const playOn = currentMatch?.playOnVotes.filter((seat) => seats[seat]?.bot === null) ?? [];
  const isAsked = (seat: Seat): boolean =>
    isRatedInPlay(state) ? seats[seat]?.bot === null : playOn.includes(seat) || isInHand(state, attendance, seat);
  const voters = [...seats.keys()].filter(isAsked);
  const stop = voters.filter((seat) => currentMatch?.stopVotes.includes(seat));
  return { stop, playOn, needed: Math.max(1, voters.length) };
}

export function isStopAgreed(state: TableState, attendance: Absences): boolean {
  if (!state.record.currentMatch?.stopVotes.length) return false;
  const { stop, needed } = votesOf(state, attendance);
  return stop.length >= needed;
}

/**
 * The turn clock. A table without one gets one while a vote waits for answers and nobody has said no. Otherwise someone
 * who walked away from an open page would hold it for ever, neither moving nor voting.
 */
export function turnSeconds(state: TableState, attendance: Absences): number | null {
  const { choices, currentMatch } = state.record;
  if (choices.clock !== null || !currentMatch?.stopVotes.length) return choices.clock;
  const { stop, playOn } = votesOf(state, attendance);
  return stop.length > 0 && playOn.length === 0 ? VOTE_CLOCK_SECONDS : null;
}

/** A vote against withdraws the seat's own vote, if it has one. Otherwise it is a no, which sweeps the others' away. */
export function vote(clock: Clock, state: TableState, seat: Seat, isFor: boolean): TableState {
  const { currentMatch } = inPlay(state);
  const stop = currentMatch.stopVotes.filter((voter) => voter !== seat);
  const playOn = currentMatch.playOnVotes.filter((voter) => voter !== seat);
  const later = clock.date() + voteMsOf(state.record);
  // Asking again must not keep another's no alive.
  const votesLapseAt = playOn.length > 0 ? currentMatch.votesLapseAt : later;
  if (isFor) return withCurrentMatch(state, { stopVotes: [...stop, seat], playOnVotes: playOn, votesLapseAt });
  if (currentMatch.stopVotes.includes(seat)) return withCurrentMatch(state, { stopVotes: stop });
  if (stop.length + playOn.length === 0) return state;
  return withCurrentMatch(state, { stopVotes: [], playOnVotes: [...playOn, seat], votesLapseAt: later });
}

/** When a table's votes lapse. Their stored date is read once, so that setting the machine's clock does not move it. */
export class VoteTimer {
  readonly #clock: Clock;
  #date: number | undefined;
  #hours: number | undefined;
  #due = Infinity;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  get due(): number {
    return this.#due;
  }

  follow(record: TableRecord): void {
    const { currentMatch, choices } = record;
    if (!currentMatch || currentMatch.stopVotes.length + currentMatch.playOnVotes.length === 0) this.#due = Infinity;
    else if (this.#due === Infinity || currentMatch.votesLapseAt !== this.#date || choices.turnHours !== this.#hours) {
      this.#hours = choices.turnHours;
      this.#date = currentMatch.votesLapseAt;
      this.#due = this.#clock.now() + Math.min(voteMsOf(record), (this.#date ?? Infinity) - this.#clock.date());
    }
  }
}
