import {
  at,
  type Chance,
  type Claim,
  eventsFor,
  isRefusal,
  type Match,
  playMove,
  type Seat,
  type Step,
  viewOf,
} from '@foolsgold/rules';
import type { Bot, HeardClaim, Sight } from './bot.ts';
import { latestClaims } from './sight.ts';
import type { Minutes, Said } from './talk/talker.ts';

/** A match between bots as it goes on, with what each seat has been told. */
export class Playout {
  match: Match;
  /** Every claim, with how many moves there had been when it was made. */
  readonly said: Said[] = [];
  readonly #told: unknown[][];
  readonly #toldToAll: unknown[] = [];
  #claims: readonly HeardClaim[] = [];

  constructor(start: Match) {
    this.match = start;
    this.#told = Array.from({ length: start.head.seats }, () => []);
  }

  /** One of the seats that are waited for, or nobody once the game is over. */
  nextSeat(chance: Chance): Seat | undefined {
    const { game, state } = this.match;
    return game.outcome(state) ? undefined : chance.pick(game.waiting(state));
  }

  sightOf(seat: Seat): Sight {
    const { game, state } = this.match;
    return { view: viewOf(game, state, seat), events: at(this.#told, seat), claims: this.#claims };
  }

  get minutes(): Minutes {
    const { game, state, head, length } = this.match;
    const shared = game.shared(state);
    return { game, seats: head.seats, shared, events: this.#toldToAll, claims: this.said, moves: length };
  }

  take(step: Step): void {
    this.match = step.match;
    this.#toldToAll.push(...eventsFor(step.events, 'spectator'));
    this.#told.forEach((events, viewer) => events.push(...eventsFor(step.events, viewer)));
  }

  hear(by: Seat, claims: readonly Claim[]): void {
    if (claims.length === 0) return;
    const heard = claims.map((claim) => ({ ...claim, by, after: this.match.length }));
    this.said.push(...heard);
    this.#claims = latestClaims([...this.#claims, ...heard]);
  }

  /** The bot moves, and then speaks. Throws if its move is refused. */
  letMove(seat: Seat, bot: Bot, chance: Chance): Step {
    const move = bot.move(this.sightOf(seat), chance);
    const step = playMove(this.match, seat, move);
    if (isRefusal(step)) {
      throw new Error(`${bot.name} tried "${seat} ${this.match.game.makeMove(move)}": ${step.message}`);
    }
    this.take(step);
    this.hear(seat, bot.speak(this.sightOf(seat), chance));
    return step;
  }
}

/** Bots play a match, a step at a time, each told only what its seat is told. It yields until the game is over. */
export function* playOut(start: Match, bots: readonly Bot[], chance: Chance): Generator<Step> {
  const playout = new Playout(start);
  for (let seat = playout.nextSeat(chance); seat !== undefined; seat = playout.nextSeat(chance)) {
    yield playout.letMove(seat, at(bots, seat), chance);
  }
}
