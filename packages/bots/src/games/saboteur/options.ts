import type { Game } from '@foolsgold/rules';
import { canDig, isAction, type MineView, type Move, type Saboteur } from '@foolsgold/rules/saboteur';
import { meets } from '../../tunnels/fitting.ts';
import { nearestGate } from '../../tunnels/grid.ts';
import type { Mine } from './mine.ts';
import { type Piece, piecesOf } from './pieces.ts';

export type Action = Extract<Move, { type: 'action' }>;

export interface Placement {
  readonly index: number;
  readonly piece: Piece;
}

/** The cards that this seat can lay on the grid. The rules' own list is in text, and takes longer than choosing from it. */
export function placementsFor({ seat, shared, own }: MineView, mine: Mine): Placement[] {
  const pieces = [...new Set(own.hand)].filter((card) => !isAction(card)).flatMap(piecesOf);
  if (pieces.length === 0 || !canDig(shared, seat)) return [];
  const hasLadder = pieces.some(({ ladder }) => ladder !== 0);
  const linked = mine.fromStart(0, 0);
  const placements: Placement[] = [];
  for (let index = 0; index < mine.pieces.length; index++) {
    if (!mine.isPlot(index)) continue;
    const isLinked = nearestGate(linked, index) === 0;
    if (!isLinked && !hasLadder) continue;
    const needs = mine.needsAt(index);
    const takesLadder =
      hasLadder && (needs & 15) !== 0 && !mine.steps.some((step) => mine.goals.includes(index + step));
    for (const piece of pieces) {
      if ((piece.ladder ? takesLadder : isLinked) && meets(piece.openings, needs)) placements.push({ index, piece });
    }
  }
  return placements;
}

export function layOf(mine: Mine, { index, piece }: Placement): Move {
  return { type: 'lay', shape: piece.text, cell: mine.cellAt(index) };
}

/** Every legal play of an action card. */
export function actionsFor(game: Game<Saboteur>, view: MineView): Action[] {
  const hand = [...new Set(view.own.hand)].filter(isAction);
  if (hand.length === 0) return [];
  return game.moves({ ...view, own: { ...view.own, hand } }).filter((move) => move.type === 'action');
}
