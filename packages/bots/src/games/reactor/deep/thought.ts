import { type Chance, isRefusal } from '@foolsgold/rules';
import { type Move, type Reactor, reactor, type State } from '@foolsgold/rules/reactor';
import type { Sight } from '../../../bot.ts';
import type { Placing } from '../../../search/contest.ts';
import { luckFrom, quickChance } from '../../../search/luck.ts';
import { whimOf } from '../pilot.ts';
import { placeOf } from '../suspicion.ts';
import { hidingIn, type Mood, positionIn, suspectsIn, worldOf } from './beliefs.ts';
import { detonated, type Line, lineFrom } from './line.ts';
import { appraisalBy } from './network.ts';
import type { Position } from './position.ts';
import { bestRival, shortlistOf } from './replies.ts';
import { Search } from './seeking.ts';
import { shareFrom } from './share.ts';
import { type Appraisal, bestOf, type Turn, turnsFrom, worthOf } from './turns.ts';
import { WEIGHTS } from './weights.ts';

/** A move is a blunder if another adds this much to the chance of a win. */
export const BLUNDER = 0.12;

/** One decision of a seat whose turn it is. */
export class Thought {
  readonly position: Position;
  readonly #sight: Sight<Reactor>;
  readonly #world: State;
  /** The same throughout a turn, so that the plan holds from one move to the next. */
  readonly #luck: Chance;
  readonly #mood: Mood;
  readonly #appraise: Appraisal;

  constructor(sight: Sight<Reactor>, mood?: Mood) {
    this.#sight = sight;
    this.#luck = quickChance(luckFrom(whimOf(sight.view)));
    this.#mood = mood ?? shareFrom(this.#luck);
    this.#world = worldOf(sight, this.#luck);
    this.position = positionIn(this.#world, sight.view.seat);
    const hides = this.position.isHidden && this.position.side === 'saboteur';
    this.#appraise = hides ? hidingIn(sight, this.position, this.#mood, this.#luck) : appraisalBy(WEIGHTS);
  }

  bestTurn(): Turn {
    const search = this.#search();
    if (search) return search.best();
    const turns = turnsFrom(this.position, this.#appraise);
    const first = bestOf(turns);
    // A turn that ends unseen has been judged by the Defender's next one already.
    const rival = first.line.position.isHidden ? undefined : this.#rivalAmong(shortlistOf(turns));
    return rival && rival.lead > 0 ? rival.item : first;
  }

  /** The best turn, and how much better it is than the best that begins with `made`. */
  betterThan(made: Move, chance: Chance): { line: Line; gain: number } | undefined {
    const search = this.#search();
    if (search) {
      const { line, worth } = search.best();
      if (made.type === 'end') return { line, gain: worth - search.worthOfStaying };
      if (made.type === 'scan') return { line, gain: worth - search.afterScan(made.hex).worth };
      return made.type === 'step' ? { line, gain: worth - search.afterStep(placeOf(made.hex)).worth } : undefined;
    }
    const [first, own] = [bestOf(turnsFrom(this.position, this.#appraise)), this.#bestAfter(made, chance)];
    if (!own || first.worth - own.worth < BLUNDER) return undefined;
    return { line: first.line, gain: Math.min(first.worth - own.worth, this.#rivalAmong([own, first])?.lead ?? 0) };
  }

  #search(): Search | undefined {
    const { position } = this;
    if (!position.isHidden || position.side !== 'defender') return undefined;
    return new Search(position, suspectsIn(this.#sight, position, this.#mood, this.#luck), this.#appraise);
  }

  #rivalAmong(turns: readonly Turn[]): Placing<Turn> | undefined {
    const drawHand = () => positionIn(worldOf(this.#sight, this.#luck), this.#sight.view.seat).foe.hand;
    return bestRival(turns, drawHand, this.#appraise);
  }

  /** Nothing, for a move whose worth hangs on dice or on a draw, or that ends the game. */
  #bestAfter(made: Move, chance: Chance): Turn | undefined {
    const [start, { seat }] = [lineFrom(this.position), this.#sight.view];
    if (made.type === 'end' || made.type === 'detonate') {
      const line = made.type === 'end' ? start : detonated(start);
      return { line, worth: worthOf(line, this.#appraise) };
    }
    const draws =
      made.type === 'play' && this.position.me.hand.some(({ name, draw }) => name === made.card && draw > 0);
    if (draws || made.type === 'attack' || made.type === 'escape') return undefined;
    const result = reactor.apply(this.#world, seat, made, chance);
    return isRefusal(result) ? undefined : bestOf(turnsFrom(positionIn(result.state, seat), this.#appraise));
  }
}
