export { canonicalJson } from './canonical-json.ts';
export { type Chance, seededChance } from './chance.ts';
export { type Addressed, eventsFor, toAll, toSeat } from './event.ts';
export type {
  Applied,
  Claim,
  ClaimReason,
  Game,
  GameTypes,
  Outcome,
  Players,
  ScenarioForm,
  Setup,
  Standing,
  Timing,
  View,
} from './game.ts';
export type { Memory, StandingQuestion } from './game.ts';
export { payoffOf, playersOf, viewOf } from './game.ts';
export { at, distinct, without } from './list.ts';
export { InputError, makePlace, parseInput, type Place, within } from './input-error.ts';
export { commitmentOf, logHashOf, seededHead } from './match/hashes.ts';
export type { Match, Replay, Step } from './match/match.ts';
export { playEntry, playMove, playText, replay, startMatch } from './match/match.ts';
export { faultAgainst, parseReceipt, type Receipt, type ReceiptFault } from './match/receipt.ts';
export {
  type MatchHead,
  type MatchRecord,
  MAX_MODS,
  MAX_MOVE_LENGTH,
  MAX_SEATS,
  type ModStamp,
  parseRecord,
  STOP,
} from './match/record.ts';
export { type Facts, isRefusal, type Refusal, refuser } from './refusal.ts';
export { remembered, rememberedFor } from './remembered.ts';
export { type Seat, seatsFrom, type Viewer } from './seat.ts';
