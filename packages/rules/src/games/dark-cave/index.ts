import type { Refusal } from '../../refusal.ts';
import { makeDarkCave } from './game.ts';
import { refusalIn } from './legality.ts';
import type { CaveGame } from './parts.ts';
import { type Route, routesIn } from './routes.ts';
import { STANDARD_CONTENT } from './standard-content.ts';
import { STANDARD_PARTS } from './standard-parts.ts';
import type { CaveView, Move } from './types.ts';

export { isAction } from '../../tunnels/cards.ts';
export { peekAt } from './cards/peek.ts';
export { type Cave, dwarfsOn, groundOf, hasFeature, isFaceDown, type Way, waysFrom } from './cave.ts';
export { isExitGoal } from './claims.ts';
export { dealFor } from './content.ts';
export { carryDwarf, countTools, gainGold, giveTool, loseGold, showRole, spendTool, strideOf } from './dwarf.ts';
export { loseCard } from './hand.ts';
export { placeTile } from './laying.ts';
export { PRESETS } from './options.ts';
export type { ActionPart, CaveGame, CavePart, CreaturePart, FeaturePart, Play } from './parts.ts';
export { REASONS, type RefusalCode } from './refusals.ts';
export { clanOf, isSaboteur, worksFor } from './roles.ts';
export type { Route } from './routes.ts';
export { type ClanSum, type Tally, tally } from './score.ts';
export type * from './types.ts';

export const darkCave: CaveGame = makeDarkCave(STANDARD_PARTS, STANDARD_CONTENT);

/** Why the server would refuse a move, from the mover's view alone. */
export function refusalOf(
  { seat, shared, own }: CaveView,
  move: Move,
  { parts }: CaveGame = darkCave,
): Refusal | undefined {
  return refusalIn({ parts, board: shared, seat, hand: own.hand }, move);
}

/** Where this seat's dwarf, or its creature on the move, can get to now. */
export function routesFor({ seat, shared }: CaveView, { parts }: CaveGame = darkCave): Route[] {
  return routesIn(parts, shared, seat);
}
