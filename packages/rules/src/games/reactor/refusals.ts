import { type Facts, type Refusal, refuser } from '../../index.ts';

const WORDING = {
  'unknown-move': '"{text}" is not a move. Moves begin with one of: {verbs}.',
  'malformed-move': 'That move is written like this: {example}.',
  'not-your-turn': 'It is not your turn.',
  'sides-first': 'Choose a side first.',
  'factions-first': 'Pick a faction first.',
  'starts-first': 'Choose a start first.',
  'already-set-up': 'The game is already set up.',
  'answer-first': 'Answer first, or pass.',
  'nothing-to-answer': 'There is nothing to answer.',
  'not-a-start': 'You cannot start on {hex}.',

  'too-few-sp': 'That costs {cost} SP, and you have {sp}.',
  'not-adjacent': '{hex} is not one step away.',
  'hex-blocked': 'Nothing can stand on {hex}.',
  'hex-taken': 'A Casket stands on {hex}.',
  'already-facing': 'You already face that way.',

  'not-in-hand': 'You do not hold {card}.',
  'wrong-card': 'The card {card} is not played that way.',
  'too-weak': 'Burning {burn} cards would be the end of you.',
  'no-target': 'There is no enemy to be seen in seat {target}.',
  'out-of-range': 'The target is out of range.',
  'too-dark': 'In the dark you see only {sight} hexes.',
  'no-sight': 'Something blocks the line of sight.',
  'not-in-front': 'The target is not in your front half.',

  'no-scanner': 'Your side has no scan.',
  'nobody-to-find': 'There is nobody left to find.',
  'scan-too-far': 'The centre of a scan is within {range} hexes.',

  'no-explosives': 'Your side has no charges.',
  'not-beside-reactor': 'You do not stand beside reactor {reactor}.',
  'already-charged': 'Reactor {reactor} already has a charge.',
  'already-destroyed': 'Reactor {reactor} is already destroyed.',
  'too-late-to-plant': 'Charges can be planted only up to round {round}.',
  'no-charge': 'No charge is planted.',
  'just-planted': 'A charge cannot go off in the turn of the latest plant.',
  'not-zero-hour': 'The time bomb goes off in round {round}, and in no other.',
  'not-at-exit': 'You do not stand on an exit.',
  'too-few-destroyed': 'You can leave once {needed} reactors are destroyed.',
} as const;

export type RefusalCode = keyof typeof WORDING;

/** The English of each refusal, in which `{name}` stands for a fact. */
export const REASONS: Readonly<Record<RefusalCode, string>> = WORDING;

export const refuse: (code: RefusalCode, facts?: Facts) => Refusal<RefusalCode> = refuser(REASONS);
