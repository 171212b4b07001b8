import { at } from '@foolsgold/rules';
import { type CaveGame, type DarkCave, darkCave } from '@foolsgold/rules/dark-cave';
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

const PRICES = { card: 2.5, web: 2, dig: 4, rarest: 14 };
// Gold is the score, so it is dear; but with two at the table the first one out wins, even with nothing.
const surveyOfCrowd = surveyor(terrainAt({ ...PRICES, gold: 6 }));
const surveyOfDuel = surveyor(terrainAt({ ...PRICES, gold: 1 }));

/** Digs and walks toward the likeliest exit, peeks, and sets creatures and webs on whoever is likelier a foe. */
export const steadyFor = (rules: CaveGame): Bot<DarkCave> => ({
  name: 'steady',
  move(sight, chance) {
    const { view } = sight;
    const moves = rules.moves(view);
    if (moves.length === 1) return at(moves, 0);
    const survey = (view.shared.dwarfs.length === 2 ? surveyOfDuel : surveyOfCrowd)(view.shared);
    const outlook = outlookOf(rules, view, survey, affinities(view), exitChances(sight));
    const { attacks, creature, phase } = view.shared.turn;
    if (attacks[0]) return { type: harmOf(outlook, attacks[0].creature, view.seat) > 0 ? 'defend' : 'endure' };
    if (creature !== null) return creatureMove(view, (victims) => attackWorth(outlook, creature, victims));
    if (phase === 'walk') return walkMove(outlook, moves);
    return best(chance.shuffle(moves), cardWorths(outlook)) ?? at(moves, 0);
  },
  speak: talk,
});

export const steady: Bot<DarkCave> = steadyFor(darkCave);
