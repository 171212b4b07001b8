import type { Chance } from '@foolsgold/rules';
import {
  figureAt,
  foesOf,
  isSearchOn,
  isSeeker,
  type Move,
  outlookOf,
  patrolMove,
  type Reactor,
  reactor,
} from '@foolsgold/rules/reactor';
import type { Bot, Sight } from '../../bot.ts';
import { answer, spareCards } from './answers.ts';
import { duelPlan } from './duel.ts';
import { isRacing, sabotagePlan } from './sabotage.ts';
import { searchPlan } from './search.ts';

/** Plans the rest of the turn afresh before each move, and so keeps nothing in between. */
function pilot({ view, events }: Sight<Reactor>, heed: number, chance: Chance): Move {
  const outlook = outlookOf(view);
  const { field, seat } = outlook;
  if (field.stage !== 'play') return chance.pick(reactor.moves(view));
  if (field.question) return answer(outlook);
  const [target] = foesOf(field, seat);
  const searches = isSeeker(field, seat) && isSearchOn(field);
  if (searches || target === undefined) {
    return searchPlan(outlook, events, chance).first ?? { type: 'end', cards: spareCards(outlook, false) };
  }
  const races = !isSeeker(field, seat) && isRacing(outlook, figureAt(field, target));
  const plan = races ? sabotagePlan(outlook, events, target, heed, chance) : duelPlan(outlook, target, chance);
  return plan.first ?? { type: 'end', cards: spareCards(outlook, races) };
}

export const sharp: Bot<Reactor> = { name: 'sharp', move: (sight, chance) => pilot(sight, 1, chance), speak: () => [] };

/** Seeks as the patrol of Solo does, and sabotages by the shortest way, whoever may be looking. */
export const steady: Bot<Reactor> = {
  name: 'steady',
  move(sight, chance) {
    const { shared, seat } = sight.view;
    const patrols = shared.stage === 'play' && isSeeker(shared, seat);
    return patrols ? patrolMove(outlookOf(sight.view)) : pilot(sight, 0, chance);
  },
  speak: () => [],
};
