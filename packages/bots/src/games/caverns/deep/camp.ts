import { best } from '../../../best.ts';
import type { Card } from './model/cards.ts';

/** A card's worth is learned as if it were alone, but a hand needs attacks to set. */
const MOST_ACTIONS = 4;

/** The next card to discard: any that is worth less than a fresh draw. */
export function cardToDiscard(hand: readonly Card[], worthOf: (card: Card) => number): Card | undefined {
  const actions = hand.filter(({ kind }) => kind === 'action');
  const loss = (card: Card): number => -worthOf(card);
  return best(hand, loss, 0) ?? (actions.length > MOST_ACTIONS ? best(actions, loss) : undefined);
}
