import { type Chance, isRefusal } from '@foolsgold/rules';
import { type Move, type Reactor, reactor, type State } from '@foolsgold/rules/reactor';
import type { Sight } from '../../../bot.ts';
import { luckFrom, quickChance } from '../../../search/luck.ts';
import type { Improvement, Planner } from '../../../search/planner.ts';
import { sharp, whimOf } from '../pilot.ts';
import { placeOf } from '../suspicion.ts';
import { hidingIn, positionIn, searchIn, worldOf } from './beliefs.ts';
import { detonated, type Line, lineFrom } from './line.ts';
import { endOf, movesOf } from './moves.ts';
import { appraisalBy } from './network.ts';
import { isModelled, type Position } from './position.ts';
import { bestRival, shortlistOf } from './replies.ts';
import type { Search } from './seeking.ts';
import { type Appraisal, bestOf, type Turn, turnsFrom, worthOf } from './turns.ts';
import { WEIGHTS } from './weights.ts';

/** A move is a blunder if another adds this much to the chance of a win. */
const BLUNDER = 0.12;

/** One decision of a seat whose turn it is. */
class Thought {
  readonly position: Position;
  readonly #sight: Sight<Reactor>;
  readonly #world: State;
  /** The same throughout a turn, so that the plan holds from one move to the next. */
  readonly #luck: Chance;
  readonly #appraise: Appraisal;

  constructor(sight: Sight<Reactor>) {
    this.#sight = sight;
    this.#luck = quickChance(luckFrom(whimOf(sight.view)));
    this.#world = worldOf(sight, this.#luck);
    this.position = positionIn(this.#world, sight.view.seat);
    const appraise = appraisalBy(WEIGHTS);
    const hides = this.position.isHidden && this.position.side === 'saboteur';
    this.#appraise = hides ? hidingIn(sight, this.position, appraise, this.#luck) : appraise;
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
    const seeks = this.position.isHidden && this.position.side === 'defender';
    return seeks ? searchIn(this.#sight, this.position, this.#appraise, this.#luck) : undefined;
  }

  #rivalAmong(turns: readonly Turn[]): ReturnType<typeof bestRival> {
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

function plans({ view: { shared } }: Sight<Reactor>): boolean {
  return !shared.question && isModelled(shared);
}

function move(sight: Sight<Reactor>, chance: Chance): Move {
  if (!plans(sight)) return sharp.move(sight, chance);
  const thought = new Thought(sight);
  const { line } = thought.bestTurn();
  // SP that the turn does not need are spent first, on cards that may give a better one.
  const spare = line.position.me.sp - line.saved;
  const draw = thought.position.me.hand.find((card) => card.draw > 0 && card.cost <= spare);
  if (draw && line.position.ending === undefined) return { type: 'play', card: draw.name, hex: null };
  return movesOf(line, 1 - sight.view.seat)[0] ?? endOf(thought.position);
}

function improve(sight: Sight<Reactor>, made: Move, chance: Chance): Improvement<Reactor> | undefined {
  if (!plans(sight)) return undefined;
  const thought = new Thought(sight);
  const better = thought.betterThan(made, chance);
  if (!better || better.gain < BLUNDER) return undefined;
  const moves = movesOf(better.line, 1 - sight.view.seat);
  const [first = endOf(thought.position)] = moves;
  if (reactor.makeMove(first) === reactor.makeMove(made)) return undefined;
  // What comes after an attack or a scan depends on how it turns out.
  const last = moves.findIndex(({ type }) => type === 'attack' || type === 'scan');
  return { moves: [first, ...moves.slice(1, last < 0 ? undefined : last + 1)], gain: Math.min(1, better.gain) };
}

/** Plans the turns of the duel and of Time bomb. The set-up, the questions and the other missions are left to `sharp`. */
export const deep: Planner<Reactor> = { name: 'deep', move, speak: () => [], improve };
