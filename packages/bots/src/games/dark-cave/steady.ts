import { at } from '@foolsgold/rules';
import { type DarkCave, darkCave } from '@foolsgold/rules/dark-cave';
import { best } from '../../best.ts';
import type { Bot } from '../../bot.ts';
import { cardWorth } from './card-choice.ts';
import { creatureMove, harmOf } from './hunting.ts';
import { outlookOf } from './outlook.ts';
import { talk } from './talk.ts';
import { walkMove } from './walking.ts';

/** Digs and walks toward the likeliest exit, peeks, and sets creatures and webs on whoever is likelier a foe. */
export const steady: Bot<DarkCave> = {
  name: 'steady',
  move(sight, chance) {
    const { view } = sight;
    const moves = darkCave.moves(view);
    if (moves.length === 1) return at(moves, 0);
    const outlook = outlookOf(sight);
    const { attacks, creature, phase } = view.shared.turn;
    if (attacks[0]) return { type: harmOf(outlook, attacks[0].creature, view.seat) > 0 ? 'defend' : 'endure' };
    if (creature !== null) return creatureMove(outlook, creature);
    if (phase === 'walk') return walkMove(outlook, moves);
    return best(chance.shuffle(moves), (move) => cardWorth(outlook, move)) ?? at(moves, 0);
  },
  speak: talk,
};
