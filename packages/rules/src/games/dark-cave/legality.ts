import { distinct } from '../../list.ts';
import type { Facts, Refusal } from '../../refusal.ts';
import type { Seat } from '../../seat.ts';
import { handfuls } from '../../tunnels/cards.ts';
import { cardOfShape } from '../../tunnels/index.ts';
import { fittingLays } from '../../tunnels/lay.ts';
import { misfit, notHeld } from '../../tunnels/refusals.ts';
import { isFaceDown, openWaysFrom } from './cave.ts';
import { hasUsableAxe, hindrance } from './dwarf.ts';
import type { Parts } from './parts.ts';
import { refuse, refuseCard, type RefusalCode } from './refusals.ts';
import { factsOf, missingTarget, properMove, spaceRefusal, targetsOfKind } from './targets.ts';
import { awaitedSeat } from './turn.ts';
import type { Board, Card, Move } from './types.ts';
import { cutObjection, stepObjection, takeObjection, walkerSpace, websInReach } from './walking.ts';

/** All that decides whether a move is legal. Nothing in it is hidden from the seat. */
export interface Standing {
  readonly parts: Parts;
  readonly board: Board;
  readonly seat: Seat;
  readonly hand: readonly Card[];
}

type Verdict = Refusal | undefined;

const MOST_DISCARDS = 2;

function verdict(code: RefusalCode | undefined, facts?: Facts): Verdict {
  return code && refuse(code, facts);
}

/** Why a move is not of a kind that the turn wants now. */
function untimely({ turn }: Board, { type }: Move): RefusalCode | undefined {
  const isAnswer = type === 'defend' || type === 'endure';
  if (turn.attacks.length > 0) return isAnswer ? undefined : 'answer-first';
  if (isAnswer) return 'no-attack';
  const isCard = type === 'lay' || type === 'action' || type === 'discard';
  if (turn.phase === 'card') return isCard ? undefined : 'card-first';
  if (isCard) return 'card-already-played';
  if (turn.phase === 'creature') return type === 'step' || type === 'halt' ? undefined : 'creature-first';
  return type === 'halt' ? 'no-creature-moving' : undefined;
}

function actionRefusal({ parts, board, seat }: Standing, { card, target }: Extract<Move, { type: 'action' }>): Verdict {
  const action = parts.actions.get(card);
  if (!action?.aims.includes(target.kind)) return refuse('wrong-target', { card });
  const missing = missingTarget(board, target);
  const code = missing ? undefined : action.objection(board, target, seat);
  return code === undefined ? missing : refuseCard(parts.added.get(card), code, { card, ...factsOf(target) });
}

export function refusalIn(standing: Standing, asked: Move): Verdict {
  const { board, seat, hand } = standing;
  if (board.ending !== null) return refuse('game-over');
  if (seat !== awaitedSeat(board)) return refuse('not-your-turn', { waiting: awaitedSeat(board) });
  const early = verdict(untimely(board, asked));
  if (early) return early;

  const move = properMove(board, asked);
  switch (move.type) {
    case 'lay':
      return notHeld(hand, [cardOfShape(move.shape)]) ?? misfit(board, move.shape, move.cell);
    case 'action':
      return notHeld(hand, [move.card]) ?? actionRefusal(standing, move);
    case 'discard':
      if (move.cards.length === 0 || move.cards.length > MOST_DISCARDS) return refuse('discard-count');
      return notHeld(hand, move.cards);
    case 'step':
      return (
        verdict(board.turn.phase === 'walk' ? hindrance(board) : undefined) ??
        verdict(board.turn.steps === 0 ? 'no-steps-left' : undefined) ??
        spaceRefusal(board, move.space) ??
        verdict(stepObjection(board, move.space), { space: move.space })
      );
    case 'take':
      return verdict(hindrance(board) ?? takeObjection(board));
    case 'cut':
      return verdict(hindrance(board) ?? cutObjection(board, move.cell, move.edge), {
        cell: move.cell,
        edge: move.edge,
      });
    default:
      return undefined;
  }
}

function cardMoves({ parts, board, seat, hand }: Standing): Move[] {
  const paths = hand.filter((card) => !parts.actions.has(card));
  const moves: Move[] = fittingLays(board.tiles, board.goals, paths);
  for (const card of distinct(hand)) {
    const action = parts.actions.get(card);
    for (const kind of action?.aims ?? []) {
      for (const target of targetsOfKind(board, kind)) {
        if (action?.objection(board, target, seat) === undefined) moves.push({ type: 'action', card, target });
      }
    }
  }
  for (const cards of handfuls(hand, MOST_DISCARDS)) moves.push({ type: 'discard', cards });
  return moves;
}

function stepMoves(board: Board): Move[] {
  if (board.turn.steps === 0) return [];
  return openWaysFrom(board, walkerSpace(board) ?? '')
    .filter(({ to }) => board.turn.creature === null || !isFaceDown(board, to))
    .map(({ to }) => ({ type: 'step', space: to }));
}

export function movesIn(standing: Standing): Move[] {
  const { board, seat } = standing;
  if (board.ending !== null || seat !== awaitedSeat(board)) return [];
  if (board.turn.attacks.length > 0) return [{ type: 'defend' }, { type: 'endure' }];
  if (board.turn.phase === 'card') return cardMoves(standing);
  if (board.turn.phase === 'creature') return [...stepMoves(board), { type: 'halt' }];
  if (hindrance(board)) return [{ type: 'end' }];
  const takes: Move[] = takeObjection(board) ? [] : [{ type: 'take' }];
  const cuts = hasUsableAxe(board, seat) ? websInReach(board).map((web): Move => ({ type: 'cut', ...web })) : [];
  return [...stepMoves(board), ...takes, ...cuts, { type: 'end' }];
}
