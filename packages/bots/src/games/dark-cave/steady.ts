import { at } from '@foolsgold/rules';
import { type DarkCave, darkCave } from '@foolsgold/rules/dark-cave';
import { best } from '../../best.ts';
import type { Bot } from '../../bot.ts';
import { affinities, exitChances } from './beliefs.ts';
import { cardWorths } from './card-choice.ts';
import { attackWorth, creatureMove, harmOf } from './hunting.ts';
import { outlookOf } from './outlook.ts';
import { surveyor } from './survey.ts';
import { talk } from './talk.ts';
import { terrainAt } from './terrain.ts';
import { walkMove } from './walking.ts';

// Gold is the score, so it is dear.
const surveyOf = surveyor(terrainAt({ gold: 6, card: 2.5, web: 2, dig: 4, rarest: 14 }));

/** Digs and walks toward the likeliest exit, peeks, and sets creatures and webs on whoever is likelier a foe. */
export const steady: Bot<DarkCave> = {
  name: 'steady',
  move(sight, chance) {
    const { view } = sight;
    const moves = darkCave.moves(view);
    if (moves.length === 1) return at(moves, 0);
    const outlook = outlookOf(view, surveyOf(view.shared), affinities(view), exitChances(sight));
    const { attacks, creature, phase } = view.shared.turn;
    if (attacks[0]) return { type: harmOf(outlook, attacks[0].creature, view.seat) > 0 ? 'defend' : 'endure' };
    if (creature !== null) return creatureMove(view, (victims) => attackWorth(outlook, creature, victims));
    if (phase === 'walk') return walkMove(outlook, moves);
    return best(chance.shuffle(moves), cardWorths(outlook)) ?? at(moves, 0);
  },
  speak: talk,
};
