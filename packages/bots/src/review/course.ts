import {
  at,
  eventsFor,
  type Game,
  type GameTypes,
  replay,
  type Seat,
  seatsFrom,
  type Step,
  type Viewer,
} from '@foolsgold/rules';
import type { Seen } from '../sight.ts';
import type { DatedClaim, ReviewedRecord } from './findings.ts';

/** One event, told to anyone at all, with the position that its move led to. */
export interface Happening<T extends GameTypes> {
  readonly position: number;
  readonly event: T['event'];
}

/** What a seat had been told at some position, or with no seat what a spectator had. */
export interface Known<T extends GameTypes> extends Omit<Seen, 'seat'> {
  readonly seat: Seat | null;
  readonly shared: T['shared'];
  readonly own: T['own'] | null;
  readonly events: readonly T['event'][];
  readonly claims: readonly DatedClaim[];
}

/** A finished match, played again, which can be asked what was so at any position and who knew it. */
export class Course<T extends GameTypes = GameTypes> {
  readonly game: Game<T>;
  readonly seats: readonly Seat[];
  readonly steps: readonly Step<T>[];
  readonly claims: readonly DatedClaim[];
  readonly #start: T['state'];

  /** Throws an `InputError` if the record is not legal. */
  constructor(game: Game<T>, record: ReviewedRecord) {
    const { start, steps } = replay(game, record);
    this.game = start.game;
    this.seats = seatsFrom(0, record.seats);
    this.steps = steps;
    this.claims = record.claims;
    this.#start = start.state;
  }

  get last(): number {
    return this.steps.length;
  }

  stateAt(position: number): T['state'] {
    return position === 0 ? this.#start : at(this.steps, position - 1).match.state;
  }

  /** Who made the move that led to a position. */
  moverAt(position: number): Seat | undefined {
    return this.steps[position - 1]?.seat;
  }

  happenings(): Happening<T>[] {
    return this.steps.flatMap(({ events }, index) => events.map(({ event }) => ({ position: index + 1, event })));
  }

  knownAt<Eyes extends Viewer>(position: number, eyes: Eyes): Known<T> & (Eyes extends Seat ? Seen : unknown);
  knownAt(position: number, eyes: Viewer): Known<T> {
    const state = this.stateAt(position);
    const seat = eyes === 'spectator' ? null : eyes;
    return {
      seat,
      shared: this.game.shared(state),
      own: seat === null ? null : this.game.own(state, seat),
      events: this.steps.slice(0, position).flatMap(({ events }) => eventsFor(events, eyes)),
      claims: this.claims.filter(({ after }) => after <= position),
    };
  }
}
