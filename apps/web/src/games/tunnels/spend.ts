import { without } from '@foolsgold/rules';
import { cardOfShape, parseShape } from '@foolsgold/rules/tunnels';

interface Spending {
  readonly type: string;
  readonly shape?: string;
  readonly card?: string;
  readonly cards?: readonly string[];
}

/** A seat's own view without the cards that a move lays, plays or discards. */
export function spend<Own extends { readonly hand: readonly string[] }>(own: Own, move: Spending): Own {
  const card = move.shape === undefined ? move.card : cardOfShape(parseShape(move.shape).text);
  return { ...own, hand: without(own.hand, card === undefined ? (move.cards ?? []) : [card]) };
}
