// What pages, bots and mods need of Saboteur and Saboteur 2, which they draw and play alike.
import type { Refusal } from '../../refusal.ts';
import type { Seat } from '../../seat.ts';
import type { MineGame } from '../saboteur/edition.ts';
import { refusalIn } from '../saboteur/legality.ts';
import type { Board, MineView, Move } from '../saboteur/types.ts';
import { SECOND_EDITION } from './second-edition.ts';

export { isAction } from '../../tunnels/cards.ts';
export type { ActionPart } from '../saboteur/added-parts.ts';
export { map } from '../saboteur/cards/map.ts';
export { rockfall } from '../saboteur/cards/rockfall.ts';
export { hasBrokenTool, TOOLS } from '../saboteur/cards/tools.ts';
export { dealFor } from '../saboteur/deal.ts';
export type { MineGame, Play } from '../saboteur/edition.ts';
export { openGold } from '../saboteur/imagine.ts';
export { saboteur } from '../saboteur/index.ts';
export { GOLD, isInBounds } from '../saboteur/laying.ts';
export { linkedSpaces } from '../saboteur/link.ts';
export { goldIn, hasInFront, roleOf } from '../saboteur/play.ts';
export { REASONS, type RefusalCode } from '../saboteur/refusals.ts';
export { RICH_ROUND } from '../saboteur/round.ts';
export type * from '../saboteur/types.ts';
export { inspect } from './cards/inspect.ts';
export { swap } from './cards/swap.ts';
export { saboteur2 } from './index.ts';
export { countCrystals } from './pay.ts';

/** Why the server would refuse a move, from the mover's view alone. */
export function refusalOf({ edition }: MineGame, { seat, shared, own }: MineView, move: Move): Refusal | undefined {
  return refusalIn({ edition, board: shared, seat, hand: own.hand }, move);
}

/** Whether a seat is free of broken tools and traps. */
export function canDig(board: Board, seat: Seat): boolean {
  return SECOND_EDITION.hindrance(board, seat) === undefined;
}
