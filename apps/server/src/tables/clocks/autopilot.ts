import type { Pace } from '@foolsgold/protocol';
import { at, type Match, type Seat } from '@foolsgold/rules';
import { isDeep } from '../../bots/thinker.ts';
import { report } from '../../settings/failures.ts';
import { type Act, botAct, closeWindow } from '../bot-play.ts';
import { stop } from '../commands/moves.ts';
import { toLobby } from '../commands/seating.ts';
import { toSlow } from '../commands/turn-hours.ts';
import { isStopAgreed, turnSeconds, VoteTimer } from '../commands/votes.ts';
import type { TableRecord } from '../record.ts';
import { isInHand } from '../roles.ts';
import type { Services } from '../services.ts';
import { withStandInNoted } from '../stand-ins.ts';
import { standingAnswer } from '../standing.ts';
import {
  inPlay,
  isSlow,
  NO_VOTES,
  pausedByOf,
  phaseOf,
  type TableState,
  withRecord,
  withCurrentMatch,
} from '../state.ts';
import type { Attendance } from './attendance.ts';
import { Chatter } from './chatter.ts';
import { Countdown, type Deadline, slowDeadline } from './countdown.ts';
import { actSlowly, slowAgainTimeOf, slowDateOf } from './slow-table.ts';
import { waitsForPerson } from './slow-turn.ts';

/** How long bots wait. Nothing that is hidden has a say in it. */
interface Waits {
  /** Milliseconds before the first move of a stretch, and before each later one. */
  readonly first: number;
  readonly later: number;
  /** The share of a game's rest that they sit out besides. */
  readonly rest: number;
}

export const PACES: Readonly<Record<Pace, Waits>> = {
  relaxed: { first: 1200, later: 550, rest: 1 },
  brisk: { first: 450, later: 200, rest: 0.5 },
  instant: { first: 0, later: 0, rest: 0 },
};

/** While anyone is connected, every standing answer comes after this wait, at any pace: whichever it is, and whatever the seat holds. */
export const STANDING_MS = 2000;

/** While anyone is connected, `deep` waits at least this long at any pace, which is longer than it thinks. */
const DEEP_MS: Readonly<Record<'inWindow' | 'otherwise', number>> = { inWindow: 80, otherwise: 300 };

const RETRY_MS = 2000;
/** How many bots can answer a window in the time of one later move. */
const BEATS = 10;

interface Cue {
  readonly stretch: string;
  /** How many moves the seat had made. */
  readonly played: number;
  readonly isFirst: boolean;
  readonly since: number;
  due: number;
  /** Thought about during the wait, so that a hard choice takes no longer than an easy one. */
  plan?: Plan;
}

interface Plan {
  readonly from: Match;
  /** The standing answer that it follows, unless a bot decides. */
  readonly answer: unknown;
  /** Missing while the bot thinks. */
  act?: Act;
}

/** Takes a match off a table that cannot go on with it. The stored log stays, for the operator. */
export function setAside(state: TableState): TableState {
  return withRecord(toLobby(state), { setAside: true });
}

/** All that a table does unasked: bots and their talk, stand-ins, the clock, and the passing or lapsing of a vote. */
export class Autopilot {
  readonly countdown: Countdown;
  readonly #services: Services;
  readonly #attendance: Attendance;
  readonly #voteTimer: VoteTimer;
  readonly #chatter: Chatter;
  readonly #onPlan: () => void;
  #cues = new Map<Seat, Cue>();
  #notBefore = 0;
  /** Followed only at a table that has gone live. */
  #stretch: { readonly name?: string; readonly began: number } = { began: 0 };
  #slowDeadline: Deadline | null = null;

  /** `onPlan` is called when a bot has made up its mind, and `follow` has a new answer. */
  constructor(services: Services, attendance: Attendance, saved: TableRecord['countdown'], onPlan: () => void) {
    this.#onPlan = onPlan;
    this.countdown = new Countdown(services.clock, saved);
    this.#voteTimer = new VoteTimer(services.clock);
    this.#chatter = new Chatter(services);
    this.#services = services;
    this.#attendance = attendance;
  }

  get deadline(): Deadline | null {
    return this.#slowDeadline ?? this.countdown.deadline;
  }

  /** Catches up with the table. Returns when `act` should next be called. */
  follow(state: TableState): number {
    const { clock } = this.#services;
    const isOn = this.#isOn(state);
    const isRunning = isOn && pausedByOf(state.record) === null;
    const name = state.record.slowAgain === undefined ? undefined : state.live?.timing.stretch;
    if (name !== this.#stretch.name) this.#stretch = { name, began: clock.now() };
    this.#voteTimer.follow(state.record);
    this.#slowDeadline = slowDeadline(clock, state.record, this.#slowDeadline);
    this.countdown.follow(state, turnSeconds(state, this.#attendance), isRunning);
    this.#cues = new Map(isRunning ? this.#cuesFor(state) : []);
    for (const [seat, cue] of this.#cues) this.#think(state, seat, cue);

    const times = [...this.#cues.values()].map((cue) => (cue.plan?.act ? cue.due : Infinity));
    const beat = this.#attendance.isEmpty ? undefined : PACES[state.record.pace].later;
    times.push(this.#chatter.follow(isRunning ? state : undefined, beat));
    if (isOn && isStopAgreed(state, this.#attendance)) times.push(0);
    if (isSlow(state.record)) times.push(clock.now() + slowDateOf(state) - clock.date());
    else times.push(slowAgainTimeOf(state, this.#attendance, this.#stretch.began));
    return Math.max(this.#notBefore, Math.min(this.countdown.deadline?.at ?? Infinity, this.#voteTimer.due, ...times));
  }

  /** The table after the one thing that is due now, or as it was if nothing is. */
  act(state: TableState): TableState {
    const { clock } = this.#services;
    if (this.#voteTimer.due <= clock.now()) return withCurrentMatch(state, NO_VOTES);
    if (slowAgainTimeOf(state, this.#attendance, this.#stretch.began) <= clock.now()) return toSlow(state);
    try {
      if (slowDateOf(state) <= clock.date()) return actSlowly(this.#services, state);
      if (!this.#isOn(state)) return state;
      if (isStopAgreed(state, this.#attendance)) return stop(state);
      return (
        this.#chatter.act(state) ?? this.#playBots(state) ?? (this.countdown.hasRunOut ? this.#timeOut(state) : state)
      );
    } catch (error) {
      report(this.#services, 'game', error, state.record.code);
      return phaseOf(state) === 'playing' ? setAside(state) : withRecord(state, { dealsOn: undefined });
    }
  }

  /** The store refused. Nobody could move meanwhile, so the clock starts afresh. */
  backOff(): void {
    this.#notBefore = this.#services.clock.now() + RETRY_MS;
    if (this.countdown.hasRunOut) this.countdown.reset();
  }

  #isOn(state: TableState): boolean {
    return phaseOf(state) === 'playing' && (this.#attendance.isAttended || isSlow(state.record));
  }

  #isBotsMove(state: TableState, seat: Seat): boolean {
    if (isSlow(state.record)) return !waitsForPerson(state, seat);
    return inPlay(state).currentMatch.overdue || !isInHand(state, this.#attendance, seat);
  }

  #cuesFor(state: TableState): [Seat, Cue][] {
    const { live, currentMatch } = inPlay(state);
    const { stretch, window, rest = 0 } = live.timing;
    // Only a slow table plays with nobody there, and then nobody has to follow its moves.
    const isWatched = !this.#attendance.isEmpty;
    const pace = PACES[isWatched ? state.record.pace : 'instant'];
    const bots = live.waiting.filter((seat) => this.#isBotsMove(state, seat));
    // In a window bots answer one by one, a fixed beat apart. In a race, the one that had an answer to weigh would come last.
    const [before] = window ? this.#cues.values() : [];
    const later = window ? Math.min(pace.later, window.ms / 2) / BEATS : pace.later;
    return bots.slice(0, window ? 1 : undefined).map((seat) => {
      const old = this.#cues.get(seat);
      const played = live.played[seat] ?? 0;
      const isFirst = (old ?? before)?.stretch !== stretch;
      const since = this.#services.clock.now();
      const cue = !isFirst && old?.played === played ? old : { stretch, played, isFirst, since, due: since };
      const resting = cue.isFirst && !currentMatch.overdue && !isSlow(state.record) ? rest * pace.rest : 0;
      cue.due = cue.since + resting + (cue.isFirst ? Math.min(pace.first, (window?.ms ?? Infinity) / 2) : later);
      if (isWatched && isDeep(at(state.record.seats, seat)))
        cue.due = Math.max(cue.due, cue.since + (window ? DEEP_MS.inWindow : DEEP_MS.otherwise));
      if (isWatched && standingAnswer(state, seat)) cue.due = cue.since + STANDING_MS;
      return [seat, cue];
    });
  }

  /** Has the bot think, unless it has done so about this very position. Chat and claims do not start it anew. */
  #think(state: TableState, seat: Seat, cue: Cue): void {
    const { match } = inPlay(state).live;
    const answer = standingAnswer(state, seat)?.move;
    if (cue.plan?.from === match && cue.plan.answer === answer) return;
    const plan: Plan = { from: match, answer };
    cue.plan = plan;
    const failing =
      (error: unknown): Act =>
      () => {
        throw error;
      };
    void botAct(this.#services, state, seat)
      .catch(failing)
      .then((act) => {
        plan.act = act;
        if (this.#cues.get(seat)?.plan === plan) this.#onPlan();
      });
  }

  #playBots(state: TableState): TableState | undefined {
    const now = this.#services.clock.now();
    for (const [seat, { due, plan }] of this.#cues) {
      if (due > now || !plan?.act || plan.from !== state.live?.match) continue;
      // An answer that the player has spelled out is their own move.
      return plan.answer ? plan.act(state) : withStandInNoted(state, plan.act(state), seat);
    }
    return undefined;
  }

  #timeOut(state: TableState): TableState {
    const { live, currentMatch } = inPlay(state);
    if (live.timing.window) return closeWindow(this.#services, state);
    // A page that was left open counts as there, so at a table that has gone live the clock costs nobody a turn.
    if (state.record.slowAgain !== undefined) return toSlow(state);
    const late = live.waiting.filter((seat) => isInHand(state, this.#attendance, seat));
    const timeouts = currentMatch.timeouts.map((count, seat) => (late.includes(seat) ? count + 1 : count));
    return withCurrentMatch(state, { timeouts, overdue: true });
  }
}
