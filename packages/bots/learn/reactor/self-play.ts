// One game of the real rules in which both seats take the turn that looks best, with no search of the reply.
import { at, type Chance, eventsFor, isRefusal, payoffOf, viewOf } from '@foolsgold/rules';
import { type Event, fieldFor, type Move, type Options, reactor, type State } from '@foolsgold/rules/reactor';
import { shareFrom } from '../../src/games/reactor/deep/share.ts';
import { featuresOf } from '../../src/games/reactor/deep/features.ts';
import { threatIn, whileHidden } from '../../src/games/reactor/deep/hiding.ts';
import { endOf, movesOf } from '../../src/games/reactor/deep/moves.ts';
import { type Phase, phaseOf } from '../../src/games/reactor/deep/network.ts';
import { type Position, positionOf } from '../../src/games/reactor/deep/position.ts';
import { Search } from '../../src/games/reactor/deep/seeking.ts';
import { Tracker } from '../../src/games/reactor/deep/tracker.ts';
import { type Appraisal, bestOf, type Turn, turnsFrom } from '../../src/games/reactor/deep/turns.ts';
import { sharp } from '../../src/games/reactor/index.ts';

/** What the network should have said of a position. */
export interface Lesson {
  readonly phase: Phase;
  readonly features: Float32Array;
  readonly payoff: number;
}

/** A turn that was played. Payoffs are the Saboteur's. */
interface Played {
  readonly after: Position;
  readonly kill: number;
  /** What the best turn promised, and whether that is the one that was played. */
  readonly promise: number;
  readonly wasBest: boolean;
}

const SUSPECTS = 8;
/** So often, each turn's worth is blurred by up to so much, so that turns are tried that look worse than they are. */
const EXPLORING = { share: 0.12, blur: 0.2 };

class SelfPlay {
  state: State;
  readonly turns: Played[] = [];
  #tracker: Tracker | undefined;
  readonly #events: Event[] = [];
  readonly #appraise: Appraisal;
  readonly #chance: Chance;

  constructor(options: Options, appraise: Appraisal, chance: Chance) {
    [this.#appraise, this.#chance] = [appraise, chance];
    this.state = reactor.setup({ seats: 2, options, content: reactor.content.standard }, chance);
    this.#answer();
    while (!this.state.ending) this.#playTurn(this.state.turn);
  }

  /** The set-up and the questions are left to `sharp`, as they are in play. */
  #answer(): void {
    while (!this.state.ending && (this.state.stage !== 'play' || this.state.question)) {
      const seat = at(reactor.waiting(this.state), 0);
      this.#play(seat, sharp.move({ view: viewOf(reactor, this.state, seat), events: [], claims: [] }, this.#chance));
    }
  }

  /** False if it is refused, as the rest of a plan is once the dice have taken a card that it needs. */
  #play(seat: number, move: Move): boolean {
    const result = reactor.apply(this.state, seat, move, this.#chance);
    if (isRefusal(result)) return false;
    this.state = result.state;
    this.#events.push(...eventsFor(result.events, 'spectator'));
    return true;
  }

  #turnsFrom(position: Position, seat: number): Turn[] {
    const { isHidden, side, terms, me, foe } = position;
    if (!isHidden) return turnsFrom(position, this.#appraise);
    // The Saboteur moves first.
    const tracker = (this.#tracker ??= new Tracker(terms, seat, me.fullSp, shareFrom(this.#chance)));
    const field = fieldFor(this.state, 'spectator');
    tracker.follow(field, this.#events);
    if (side === 'saboteur') {
      const threat = threatIn(field, this.#events, tracker, this.#chance);
      return turnsFrom(position, whileHidden(position, threat, this.#appraise));
    }
    const suspects = tracker.draw(SUSPECTS, shareFrom(this.#chance));
    const stray = { place: foe.place, charges: position.charges };
    return [new Search(position, suspects.length > 0 ? suspects : [stray], this.#appraise).best()];
  }

  #playTurn(seat: number): void {
    const position = positionOf(this.state, seat);
    const turns = this.#turnsFrom(position, seat);
    const best = bestOf(turns);
    const blurred = ({ line, worth }: Turn): Turn => ({
      line,
      worth: worth + EXPLORING.blur * shareFrom(this.#chance),
    });
    const { line } = shareFrom(this.#chance) < EXPLORING.share ? bestOf(turns.map(blurred)) : best;
    const seeks = position.isHidden && position.side === 'defender';
    const promise = position.side === 'saboteur' ? best.worth : 1 - best.worth;
    // A stunned turn is part of the blast's, and a search is judged by what it finds.
    if (!seeks && position.me.sp > 0) {
      this.turns.push({ after: line.position, kill: line.kill ?? 0, promise, wasBest: line === best.line });
    }
    for (const move of movesOf(line, 1 - seat)) {
      if (!this.#play(seat, move)) break;
      this.#answer();
      if (this.state.ending || this.state.turn !== seat) return;
      if (seeks && !at(this.state.caskets, 1 - seat).hidden) return;
    }
    const after = positionOf(this.state, seat);
    if (seeks) this.turns.push({ after, kill: 0, promise: this.#appraise(after), wasBest: true });
    this.#play(seat, endOf(after));
  }
}

/** Each turn is taught a blend of what the next one promised and, by the share `lambda`, of what came of that: TD(λ). */
export function selfPlay(
  options: Options,
  appraise: Appraisal,
  lambda: number,
  chance: Chance,
): { lessons: Lesson[]; payoff: number } {
  const { state, turns } = new SelfPlay(options, appraise, chance);
  const saboteur = state.caskets.findIndex(({ side }) => side === 'saboteur');
  const lessons: Lesson[] = [];
  let payoff = payoffOf(reactor, state, saboteur);
  for (const turn of turns.toReversed()) {
    const { after, kill, promise, wasBest } = turn;
    const isOpenEnded = after.ending === undefined && (kill === 0 || turn !== turns.at(-1));
    const isJudged = after.side === 'saboteur' ? !after.isHidden : after.round < after.lastRound;
    if (isOpenEnded && isJudged) {
      lessons.push({ phase: phaseOf(after), features: new Float32Array(featuresOf(after)), payoff });
    }
    const came = kill * Number(after.side === 'saboteur') + (1 - kill) * payoff;
    payoff = isOpenEnded && wasBest ? promise + lambda * (came - promise) : promise;
  }
  return { lessons, payoff: payoffOf(reactor, state, saboteur) };
}
