import { distinct } from '@foolsgold/rules';
import {
  armourAgainst,
  cardOf,
  figureAt,
  isAttack,
  type Move,
  movesWith,
  type Outlook,
} from '@foolsgold/rules/reactor';
import { best } from '../../best.ts';
import { attackWorth } from './fight.ts';

const SURVIVES_THE_DICE = 2 / 3;
/** A reaction, or the alarm's SP, are kept for later unless they are worth this much damage now. */
const WORTH_KEEPING = 0.8;

/** A reaction, an attack out of turn, or neither. */
export function answer(outlook: Outlook): Move {
  const { field, seat, hand } = outlook;
  const { question, content } = field;
  const me = figureAt(field, seat);
  const worth = (move: Move): number => {
    if (move.type === 'attack') {
      const stakes = { dealt: 1, taken: question?.kind === 'parting' ? 0 : 0.5 };
      return attackWorth(outlook, cardOf(content, move.card), me, figureAt(field, move.target), stakes);
    }
    if (move.type !== 'react' || question?.kind !== 'reaction') return 0;
    const { block, burn, thorns } = cardOf(content, move.card);
    const through = question.hit.damage - armourAgainst(cardOf(content, question.hit.card), me);
    return Math.min(block, Math.max(1, through)) * SURVIVES_THE_DICE - burn + thorns;
  };
  const moves = distinct(hand).flatMap((card) => movesWith(outlook, card));
  return best(moves, worth, question?.kind === 'parting' ? 0 : WORTH_KEEPING) ?? { type: 'pass' };
}

/** The cards to throw in, so as to draw better ones for a race or for a fight. */
export function spareCards({ field, hand }: Outlook, isRacing: boolean): string[] {
  const room = isRacing
    ? { moves: 4, attacks: 1, reactions: 2, others: 1 }
    : { moves: 1, attacks: 5, reactions: 2, others: 0 };
  return hand.filter((name) => {
    const card = cardOf(field.content, name);
    const kind = isAttack(card)
      ? 'attacks'
      : card.kind === 'reaction'
        ? 'reactions'
        : card.steps + card.blink > 0
          ? 'moves'
          : 'others';
    return card.draw > 0 || (card.armour === 0 && room[kind]-- <= 0);
  });
}
