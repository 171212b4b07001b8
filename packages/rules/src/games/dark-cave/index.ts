import type { Game } from '../../game.ts';
import type { Refusal } from '../../refusal.ts';
import { makeDarkCave } from './game.ts';
import { refusalIn } from './legality.ts';
import type { RefusalCode } from './refusals.ts';
import { type Route, routesIn } from './routes.ts';
import { STANDARD_CONTENT } from './standard-content.ts';
import { STANDARD_PARTS } from './standard-parts.ts';
import type { Card, CaveView, DarkCave, Move } from './types.ts';

export { type Cave, dwarfsOn, groundOf, hasFeature, isFaceDown, type Way, waysFrom } from './cave.ts';
export { isExitGoal } from './claims.ts';
export { dealFor } from './content.ts';
export { strideOf } from './dwarf.ts';
export { PRESETS } from './options.ts';
export type { RefusalCode } from './refusals.ts';
export { clanOf, isSaboteur, worksFor } from './roles.ts';
export type { Route } from './routes.ts';
export { type ClanSum, type Tally, tally } from './score.ts';
export type * from './types.ts';

export const darkCave: Game<DarkCave> = makeDarkCave(STANDARD_PARTS, STANDARD_CONTENT);

/** Why the server would refuse a move, from the mover's view alone. */
export function refusalOf({ seat, shared, own }: CaveView, move: Move): Refusal<RefusalCode> | undefined {
  return refusalIn({ parts: STANDARD_PARTS, board: shared, seat, hand: own.hand }, move);
}

/** Where this seat's dwarf, or its creature on the move, can get to now. */
export function routesFor({ seat, shared }: CaveView): Route[] {
  return routesIn(STANDARD_PARTS, shared, seat);
}

export function isAction(card: Card): boolean {
  return STANDARD_PARTS.actions.has(card);
}
