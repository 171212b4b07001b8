// What a page or a bot may import. Nothing here leads to an adventure's text: that is in `told.ts`, for the server.
import { type CavernsGame, cavernsWith } from './game.ts';
import { OPEN_CONTENT } from './standard-content.ts';
import { PARTS } from './standard-parts.ts';

/** The rules without the house's adventures. It replays them all the same, since a match carries its own content. */
export const caverns: CavernsGame = cavernsWith({ parts: PARTS, standard: OPEN_CONTENT, added: new Map() });

export type { ActionPart, AttackPart, CreaturePart, ItemPart, RelicPart } from './added-parts.ts';
export { type AdventureListing, ADVENTURES } from './adventures/listing.ts';
export { faceDown, foes, FULL_LIFE, heroAt, isAlive, isFoggy, living, pending, preyOf, rivalsOf } from './board.ts';
export type { Event } from './event-types.ts';
export { forecast } from './forecast.ts';
export type { Caverns, State } from './game-types.ts';
export type { CavernsGame } from './game.ts';
// What a mod's parts are written with.
export {
  addEffect,
  addPrestige,
  cancel,
  CHIEF,
  chiefOf,
  dismiss,
  draw,
  figures,
  handOf,
  harm,
  hasEffect,
  heal,
  isHitFor,
  isVictim,
  mend,
  moveItem,
  question,
  summon,
  wound,
} from './kit.ts';
export { attackNamed, type Hooks, type Part, type Parts, type Run, type Swing } from './parts.ts';
export { REASONS, type RefusalCode } from './refusals.ts';
export { cardsDue, strikesOf } from './round.ts';
export { PARTS } from './standard-parts.ts';
export { windowMs } from './timing.ts';
export { favouriteOf } from './traveller.ts';
export type * from './types.ts';
