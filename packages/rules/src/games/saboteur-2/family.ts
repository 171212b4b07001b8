// What pages and bots need of Saboteur and Saboteur 2, which they draw and play alike.
import type { Refusal } from '../../refusal.ts';
import type { Seat } from '../../seat.ts';
import { FIRST_EDITION } from '../saboteur/first-edition.ts';
import { refusalIn } from '../saboteur/legality.ts';
import type { RefusalCode } from '../saboteur/refusals.ts';
import type { Board, Card, MineView, Move } from '../saboteur/types.ts';
import { SECOND_EDITION } from './second-edition.ts';

export { hasBrokenTool, TOOLS } from '../saboteur/cards/tools.ts';
export { dealFor } from '../saboteur/deal.ts';
export { openGold } from '../saboteur/imagine.ts';
export { saboteur } from '../saboteur/index.ts';
export { GOLD, isInBounds } from '../saboteur/laying.ts';
export { linkedSpaces } from '../saboteur/link.ts';
export { goldIn, hasInFront, roleOf } from '../saboteur/play.ts';
export type { RefusalCode } from '../saboteur/refusals.ts';
export type * from '../saboteur/types.ts';
export { saboteur2 } from './index.ts';
export { countCrystals } from './pay.ts';

/** Why the server would refuse a move in the game of this id, from the mover's view alone. */
export function refusalOf(id: string, { seat, shared, own }: MineView, move: Move): Refusal<RefusalCode> | undefined {
  const edition = id === SECOND_EDITION.id ? SECOND_EDITION : FIRST_EDITION;
  return refusalIn({ edition, board: shared, seat, hand: own.hand }, move);
}

export function isAction(card: Card): boolean {
  return SECOND_EDITION.actions.has(card);
}

/** Whether a seat is free of broken tools and traps. */
export function canDig(board: Board, seat: Seat): boolean {
  return SECOND_EDITION.hindrance(board, seat) === undefined;
}
