import { at } from '@foolsgold/rules';
import { type MineView, type Move, type Target, TOOLS } from '@foolsgold/rules/saboteur';
import { cardOfShape } from '@foolsgold/rules/tunnels';
import type { Mine } from '../mine.ts';
import { layOf } from '../options.ts';
import { pieceOf } from '../pieces.ts';
import { type Act, placeIn } from './model/act.ts';
import { FRONT, kindOf, SORT } from './model/kinds.ts';

// Between the moves of the rules and the acts of an imagined round.

function targetOf(mine: Mine, sort: number, { target, removes }: Act): Target {
  if (sort === SORT.theft) return { kind: 'self' };
  if (sort === SORT.rockfall) return { kind: 'cell', cell: mine.cellAt(target) };
  if (sort === SORT.map) return { kind: 'cell', cell: mine.cellAt(at(mine.goals, target)) };
  if (sort === SORT.doubleRepair) return { kind: 'tool', seat: target, tool: at(TOOLS, placeIn(removes)) };
  return { kind: 'seat', seat: target };
}

export function moveOf({ own }: MineView, mine: Mine, act: Act): Move {
  const { verb, target, removes, piece } = act;
  if (piece) return layOf(mine, { index: target, piece });
  const cards = own.hand.filter((_, place) => act.cards & (1 << place));
  if (verb === 'discard') return { type: 'discard', cards };
  if (verb === 'shed') {
    return { type: 'shed', cards, what: removes === FRONT.trap ? 'trap' : `break-${at(TOOLS, placeIn(removes))}` };
  }
  const card = at(cards, 0);
  return { type: 'action', card, target: targetOf(mine, kindOf(card).sort, act) };
}

function placesOf(hand: readonly string[], cards: readonly string[]): number {
  const placeOf = (card: string, taken: number): number =>
    hand.findIndex((held, place) => held === card && (taken & (1 << place)) === 0);
  return cards.reduce((taken, card) => taken | (1 << placeOf(card, taken)), 0);
}

/** The act for a legal move. There is none for a theft's choice, or for a cell that the mine does not cover. */
export function actOf({ seat, own }: MineView, mine: Mine, move: Move): Act | undefined {
  const act = (verb: Act['verb'], cards: readonly string[], target: number, removes = 0): Act => ({
    verb,
    cards: placesOf(own.hand, cards),
    target,
    removes,
    piece: move.type === 'lay' ? pieceOf(move.shape) : undefined,
  });
  if (move.type === 'steal') return undefined;
  if (move.type === 'discard') return act('discard', move.cards, seat);
  if (move.type === 'shed') return act('shed', move.cards, seat, kindOf(move.what).adds);
  if (move.type === 'lay') {
    const cell = mine.indexOf(move.cell);
    return mine.isInside(cell) ? act('lay', [cardOfShape(move.shape)], cell) : undefined;
  }
  const { card, target } = move;
  if (target.kind === 'self') return act('action', [card], seat);
  if (target.kind === 'tool') return act('action', [card], target.seat, FRONT[target.tool]);
  if (target.kind === 'seat') return act('action', [card], target.seat, kindOf(card).removes);
  const cell = mine.indexOf(target.cell);
  return mine.isInside(cell) ? act('action', [card], card === 'map' ? mine.goals.indexOf(cell) : cell) : undefined;
}
