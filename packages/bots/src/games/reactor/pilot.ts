import { at, type Chance, seededChance } from '@foolsgold/rules';
import {
  figureAt,
  foesOf,
  isManhunt,
  isSearchOn,
  isSeeker,
  type Move,
  type Outlook,
  outlookOf,
  patrolMove,
  type Reactor,
  reactor,
  type ReactorView,
} from '@foolsgold/rules/reactor';
import type { Bot, Sight } from '../../bot.ts';
import { answer, spareCards } from './answers.ts';
import { duelPlan } from './duel.ts';
import { boutAt } from './fight.ts';
import { legsOf } from './legs.ts';
import { prowlPlan } from './prowl.ts';
import { isRacing, sabotagePlan } from './sabotage.ts';
import { searchPlan } from './search.ts';
import { SHUT_IN } from './suspicion.ts';

/** Chance that the other side cannot know, and that holds for a turn: a card that is played only changes piles. */
export function whimOf({ shared, own }: ReactorView): Chance {
  return seededChance(`${shared.round} ${[...own.hand, ...own.discard].sort().join()}`);
}

/** Any side, faction and facing. One who is wary does not start where the sensors shut it in. */
function setUp(view: ReactorView, isWary: boolean, chance: Chance): Move {
  const moves = reactor.moves(view);
  const free = moves.filter((move) => move.type === 'start' && !SHUT_IN.has(move.hex));
  return chance.pick(isWary && free.length > 0 ? free : moves);
}

/** The search, and then whatever the last SP can do about a Casket in the open. */
function seek(outlook: Outlook, { view, events }: Sight<Reactor>, chance: Chance): Move | undefined {
  const { first } = searchPlan(outlook, events, whimOf(view), chance);
  const [target] = foesOf(outlook.field, outlook.seat);
  if (first || target === undefined) return first;
  return boutAt(outlook, at(legsOf(outlook), 0), target, { dealt: 1, taken: 1 }).first;
}

/** Plans the rest of the turn afresh before each move, and so keeps nothing in between. */
function pilot(sight: Sight<Reactor>, isWary: boolean, chance: Chance): Move {
  const outlook = outlookOf(sight.view);
  const { field, seat } = outlook;
  if (field.stage !== 'play') return setUp(sight.view, isWary, chance);
  if (field.question) return answer(outlook);
  const orEnd = (move: Move | undefined, races: boolean): Move =>
    move ?? { type: 'end', cards: spareCards(outlook, races) };
  const [target] = foesOf(field, seat);
  const seeks = isSeeker(field, seat);
  if (target === undefined || (seeks && isSearchOn(field))) return orEnd(seek(outlook, sight, chance), false);
  const { hidden, caught } = at(field.units, seat);
  const mustHide = !seeks && (field.mission === 'reversed' || (isManhunt(field) && !caught));
  const races = !seeks && isRacing(outlook, figureAt(field, target));
  if (mustHide || (races && hidden && isWary)) {
    return orEnd(prowlPlan(outlook, sight.events, target, whimOf(sight.view), chance).first, true);
  }
  return orEnd((races ? sabotagePlan(outlook, target, chance) : duelPlan(outlook, target, chance)).first, races);
}

export const sharp: Bot<Reactor> = {
  name: 'sharp',
  move: (sight, chance) => pilot(sight, true, chance),
  speak: () => [],
};

/** Seeks as the patrol of Solo does, and sabotages by the shortest way, whoever may be looking. */
export const steady: Bot<Reactor> = {
  name: 'steady',
  move(sight, chance) {
    const { shared, seat } = sight.view;
    const patrols = shared.stage === 'play' && isSeeker(shared, seat);
    return patrols ? patrolMove(outlookOf(sight.view)) : pilot(sight, false, chance);
  },
  speak: () => [],
};
