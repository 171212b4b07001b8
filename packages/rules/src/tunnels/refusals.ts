import { without } from '../list.ts';
import { type Refusal, refuser } from '../refusal.ts';
import type { Card } from './cards.ts';
import { clashes, demandsOn, type Tiles } from './fit.ts';
import type { GoalTable } from './goals.ts';
import { type Cell, START } from './grid.ts';
import { parseShape } from './shape.ts';

/** The reasons that all tunnel games give. */
export const TUNNEL_REASONS = {
  'unknown-move': '"{text}" is not a move. Try {verbs} or the name of an action card.',
  'malformed-move': 'That move is written like this: {example}.',
  'unknown-card': '"{text}" is neither an action card nor the shape of a path card.',
  'game-over': 'The game is over.',
  'not-your-turn': 'The game is waiting for seat {waiting}.',
  'not-in-hand': 'The hand does not hold {card}.',
  'wrong-target': 'The {card} card is not played on that.',
  'cell-taken': 'A card already lies on {cell}.',
  'edge-mismatch': 'On its {edge} edge the card would put a path against a wall.',
  'no-path-to-join': 'The card must continue a path: no open edge leads to {cell}.',
  'no-such-seat': 'There is no seat {seat}.',
  'own-seat': 'The {card} card is played on another seat.',
  'not-a-hidden-goal': 'There is no face-down goal on {cell}.',
  'no-card-there': 'There is no face-up card on {cell}.',
  'fixed-card': 'The start and the goals cannot be brought down.',
} as const;

export type TunnelRefusal = Refusal<keyof typeof TUNNEL_REASONS>;

export const refuse: ReturnType<typeof refuser<keyof typeof TUNNEL_REASONS>> = refuser(TUNNEL_REASONS);

export function notHeld(hand: readonly Card[], cards: readonly Card[]): TunnelRefusal | undefined {
  const [card] = without(cards, hand);
  return card === undefined ? undefined : refuse('not-in-hand', { card });
}

interface LaidCards {
  readonly tiles: Tiles;
  readonly goals: GoalTable['goals'];
}

/** Why a card cannot lie on a cell: it must be empty, every edge must match, and one must continue a path. */
export function misfit({ tiles, goals }: LaidCards, shape: string, cell: Cell): TunnelRefusal | undefined {
  if (cell in tiles || cell in goals) return refuse('cell-taken', { cell });
  const demands = demandsOn(tiles, cell);
  const [edge] = clashes(parseShape(shape), demands);
  if (edge) return refuse('edge-mismatch', { cell, edge });
  return demands.open !== 0 ? undefined : refuse('no-path-to-join', { cell });
}

/** Why a rockfall cannot take the card on a cell. */
export function unremovable({ tiles, goals }: LaidCards, cell: Cell): 'fixed-card' | 'no-card-there' | undefined {
  if (cell === START || cell in goals) return 'fixed-card';
  return cell in tiles ? undefined : 'no-card-there';
}
