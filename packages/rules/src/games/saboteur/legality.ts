import { at, distinct } from '../../list.ts';
import type { Refusal } from '../../refusal.ts';
import type { Seat } from '../../seat.ts';
import { handfuls } from '../../tunnels/cards.ts';
import { cardOfShape } from '../../tunnels/index.ts';
import { fittingLays, type Lay } from '../../tunnels/lay.ts';
import { misfit, notHeld } from '../../tunnels/refusals.ts';
import { TOOLS } from './cards/tools.ts';
import type { Aim, Edition } from './edition.ts';
import { isInBounds } from './laying.ts';
import { hasInFront } from './play.ts';
import { refuse, refuseCard, type RefusalCode } from './refusals.ts';
import { awaitedSeat } from './round.ts';
import type { Board, Card, Move, Target } from './types.ts';

/** All that decides whether a move is legal. Nothing in it is hidden from the seat. */
export interface Standing {
  readonly edition: Edition;
  readonly board: Board;
  readonly seat: Seat;
  readonly hand: readonly Card[];
}

type Verdict = Refusal | undefined;

const CARDS_TO_SHED = 2;

function layRefusal({ edition, board, seat }: Standing, lay: Lay): Verdict {
  const { shape, cell } = lay;
  const hindrance = edition.hindrance(board, seat) ?? (isInBounds(board, cell) ? undefined : 'out-of-bounds');
  if (hindrance) return refuse(hindrance, { cell });
  const objection = edition.layObjection(board, lay);
  return misfit(board, shape, cell) ?? (objection && refuse(objection, { cell }));
}

/** A mod's card need not object to empty rock, which is never offered as a target. */
function missing({ tools, tiles, goals }: Board, target: Target, isAdded: boolean): RefusalCode | undefined {
  if ('seat' in target) return tools[target.seat] ? undefined : 'no-such-seat';
  return isAdded && target.kind === 'cell' && !(target.cell in tiles || target.cell in goals)
    ? 'no-card-there'
    : undefined;
}

function actionRefusal({ edition, board, seat }: Standing, card: Card, target: Target): Verdict {
  const action = edition.actions.get(card);
  const { kind, ...facts } = target;
  if (action?.aim !== kind) return refuse('wrong-target', { card });
  const part = edition.added?.get(card);
  const objection = missing(board, target, part !== undefined) ?? action.objection(board, target, seat);
  return objection === undefined ? undefined : refuseCard(part, objection, { card, ...facts });
}

function stealRefusal({ board, seat: thief }: Standing, seat: Seat): Verdict {
  if (!board.robbery) return refuse('not-stealing');
  if (board.robbery.victims.includes(seat)) return undefined;
  return refuse(seat === thief ? 'rob-another' : board.tools[seat] ? 'no-gold-to-steal' : 'no-such-seat', { seat });
}

export function refusalIn(standing: Standing, move: Move): Verdict {
  const { edition, board, seat, hand } = standing;
  if (board.ending !== null) return refuse('game-over');
  if (seat !== awaitedSeat(board)) return refuse('not-your-turn', { waiting: awaitedSeat(board) });
  if (move.type !== 'action' && !edition.verbs.includes(move.type)) {
    return refuse('unknown-move', { text: move.type, verbs: edition.verbs.join(', ') });
  }
  if (move.type === 'steal') return stealRefusal(standing, move.seat);
  if (board.robbery) return refuse('steal-first');

  switch (move.type) {
    case 'lay':
      return notHeld(hand, [cardOfShape(move.shape)]) ?? layRefusal(standing, move);
    case 'action':
      return notHeld(hand, [move.card]) ?? actionRefusal(standing, move.card, move.target);
    case 'discard': {
      const most = edition.mostDiscards;
      return move.cards.length === 0 || move.cards.length > most
        ? refuse('discard-count', { most })
        : notHeld(hand, move.cards);
    }
    case 'shed':
      if (move.cards.length !== CARDS_TO_SHED) return refuse('shed-count');
      return (
        notHeld(hand, move.cards) ??
        (hasInFront(board, seat, move.what) ? undefined : refuse('nothing-to-shed', { card: move.what }))
      );
  }
}

function targetsOfKind({ tools, tiles, goals }: Board, kind: Aim): Target[] {
  if (kind === 'self') return [{ kind }];
  if (kind === 'cell') return Object.keys({ ...tiles, ...goals }).map((cell) => ({ kind, cell }));
  return tools.flatMap((_, seat): Target[] =>
    kind === 'seat' ? [{ kind, seat }] : TOOLS.map((tool) => ({ kind, seat, tool })),
  );
}

export function movesIn({ edition, board, seat, hand }: Standing): Move[] {
  if (board.ending !== null || seat !== awaitedSeat(board)) return [];
  if (board.robbery) return board.robbery.victims.map((victim) => ({ type: 'steal', seat: victim }));

  const paths = edition.hindrance(board, seat) ? [] : hand.filter((card) => !edition.actions.has(card));
  const lays = fittingLays(board.tiles, board.goals, paths).filter(
    (lay) => isInBounds(board, lay.cell) && !edition.layObjection(board, lay),
  );
  const actions = distinct(hand).flatMap((card) => {
    const action = edition.actions.get(card);
    const targets = action
      ? targetsOfKind(board, action.aim).filter((each) => !action.objection(board, each, seat))
      : [];
    return targets.map((target): Move => ({ type: 'action', card, target }));
  });
  const discards = handfuls(hand, edition.mostDiscards).map((cards): Move => ({ type: 'discard', cards }));
  const sheds = (edition.verbs.includes('shed') ? at(board.tools, seat) : []).flatMap((what) =>
    handfuls(hand, CARDS_TO_SHED)
      .filter((cards) => cards.length === CARDS_TO_SHED)
      .map((cards): Move => ({ type: 'shed', cards, what })),
  );
  return [...lays, ...actions, ...discards, ...sheds];
}
