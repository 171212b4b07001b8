import type { Move, Target } from '@foolsgold/rules/dark-cave';
import { cardOfShape } from '@foolsgold/rules/tunnels';
import { cellNumber, gateBeyond } from './cave-graph.ts';
import { PEEK, WEB } from './deck.ts';
import { GOALS } from './distances.ts';
import { gateOf, nodeOf } from './loading.ts';
import { DISCARD, type Model, type Plan } from './model.ts';

function placeOf(known: Model, card: number, target: Target): number {
  if (target.kind === 'seat') return card === PEEK ? GOALS + target.seat : target.seat;
  if (target.kind === 'edge') return gateOf(target);
  if (target.kind === 'space') return nodeOf(known, target.space);
  return card === PEEK ? known.setting.goals.indexOf(cellNumber(target.cell)) : cellNumber(target.cell);
}

/** The model's form of a move with a card. For a creature, the plan names where it starts. */
export function planOf(known: Model, move: Move): Plan | undefined {
  const { deck } = known.setting;
  if (move.type === 'discard') {
    const [card = 0, detail = 0] = move.cards.map((name) => deck.numberOf(name));
    return { card, place: DISCARD, detail };
  }
  if (move.type === 'action') {
    const card = deck.numberOf(move.card);
    return { card, place: placeOf(known, card, move.target), detail: 0 };
  }
  if (move.type !== 'lay' || cellNumber(move.cell) < 0) return undefined;
  return { card: deck.numberOf(cardOfShape(move.shape)), place: cellNumber(move.cell), detail: deck.lying(move.shape) };
}

/** A discard, a web and a card that looks the same when turned can each be written in two ways. */
export function isSame(known: Model, one: Plan, other: Plan): boolean {
  if (one.place === DISCARD || other.place === DISCARD) {
    const cards = ({ card, detail }: Plan): number => 256 * Math.max(card, detail) + Math.min(card, detail);
    return one.place === other.place && cards(one) === cards(other);
  }
  if (one.card !== other.card) return false;
  if (one.card === WEB && one.place === gateBeyond(other.place)) return true;
  return (
    one.place === other.place &&
    (one.detail === other.detail || known.cave.deck.pieces[one.detail] === known.cave.deck.pieces[other.detail])
  );
}
