import type { Seat } from '@foolsgold/rules';
import type { VNode } from 'preact';
import type { Explanation } from '../../../stage/explaining.ts';

/** How one game's cards, players and claims look and are named. */
export interface Kit {
  isAction(card: string): boolean;
  face(card: string): VNode;
  /** Short enough for the foot of a card. */
  cardName(card: string): string;
  /** Enough to tell a card from any other in a hand. */
  cardLabel(card: string): string;
  explainCard(card: string): Explanation;
  portrait(seat: Seat): VNode;
  claimSign(says: string): VNode;
  claimLabel(says: string): string;
}
