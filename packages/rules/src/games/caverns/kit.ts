// All that a card, encounter, event or relic is written with. The house's own use nothing else.
export { cancel } from './actions.ts';
export {
  faceDown,
  foes,
  FULL_LIFE,
  heroAt,
  highest,
  inForce,
  isAlive,
  isVictim,
  living,
  pending,
  preyOf,
  rivalsOf,
  seatsOf,
  soleHighest,
} from './board.ts';
export { creatureData, dismiss, mend, summon, wound } from './creatures.ts';
export { addPrestige, discardHand, draw, handOf, moveItem, refill, setHand } from './hands.ts';
export { addEffect, harm, hasEffect, heal, revive } from './heroes.ts';
export { CHIEF, chiefOf, figures, isHitFor, lair, loner } from './lair.ts';
export type { EncounterRule, EventRule, Parts, Possession, Run } from './parts.ts';
export { actionCard, attackCard, encounterRule, eventRule, itemCard, relic } from './parts.ts';
export { ask, question } from './run.ts';
export { hiddenOf, sweep, turnAtFaceValue } from './stack.ts';
