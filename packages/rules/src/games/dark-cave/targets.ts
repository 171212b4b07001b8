import { distinct } from '../../list.ts';
import type { Facts, Refusal } from '../../refusal.ts';
import {
  cellOf,
  EDGES,
  isJoin,
  isOpen,
  makeSpace,
  neighbour,
  OPPOSITE,
  shapeAt,
  type Side,
  type Space,
  spacesWith,
} from '../../tunnels/index.ts';
import { findSpace } from './cave.ts';
import type { Aim } from './parts.ts';
import { refuse, type RefusalCode } from './refusals.ts';
import type { Board, Move, Target } from './types.ts';

/** A join is named from its western or northern card, an open end from its own. */
function isProperSide({ tiles }: Board, { cell, edge }: Side): boolean {
  return edge === 'E' || edge === 'S' || !isJoin(tiles, cell, edge);
}

function openSides(board: Board): Target[] {
  const targets: Target[] = [];
  for (const cell of Object.keys(board.tiles)) {
    const shape = shapeAt(board.tiles, cell);
    for (const edge of EDGES)
      if (shape?.open[edge] !== undefined && isProperSide(board, { cell, edge }))
        targets.push({ kind: 'edge', cell, edge });
  }
  return targets;
}

/** Everything of one kind on the table, once each. */
export function targetsOfKind(board: Board, kind: Aim): Target[] {
  const { tiles } = board;
  switch (kind) {
    case 'seat':
      return board.dwarfs.map((_, seat) => ({ kind, seat }));
    case 'cell':
      return distinct([...Object.keys(tiles), ...Object.keys(board.goals)]).map((cell) => ({ kind, cell }));
    case 'space':
      return spacesWith(tiles, null).map((space) => ({ kind, space }));
    case 'edge':
      return openSides(board);
  }
}

export function factsOf({ kind: _, ...facts }: Target): Facts {
  return facts;
}

export function spaceRefusal(board: Board, space: Space): Refusal<RefusalCode> | undefined {
  if (findSpace(board, space) !== undefined) return undefined;
  const shape = space === cellOf(space) ? shapeAt(board.tiles, space) : undefined;
  if (!shape) return refuse('no-such-space', { space });
  return refuse('which-space', { cell: space, example: makeSpace(space, shape, 0) });
}

/** Why a target is not on the table at all. */
export function missingTarget(board: Board, target: Target): Refusal<RefusalCode> | undefined {
  if (target.kind === 'space') return spaceRefusal(board, target.space);
  if (target.kind === 'seat') return board.dwarfs[target.seat] ? undefined : refuse('no-such-seat', factsOf(target));
  if (target.kind === 'cell' || isOpen(board.tiles, target.cell, target.edge)) return undefined;
  return refuse(board.tiles[target.cell] === undefined ? 'no-card-there' : 'edge-closed', factsOf(target));
}

function properTarget(board: Board, target: Target): Target {
  if (target.kind === 'space') return { ...target, space: findSpace(board, target.space) ?? target.space };
  if (target.kind !== 'edge' || isProperSide(board, target)) return target;
  return { ...target, cell: neighbour(target.cell, target.edge), edge: OPPOSITE[target.edge] };
}

/** The same move, with its place under the one name that states and events use. */
export function properMove(board: Board, move: Move): Move {
  if (move.type === 'step') return { ...move, space: findSpace(board, move.space) ?? move.space };
  return move.type === 'action' ? { ...move, target: properTarget(board, move.target) } : move;
}
