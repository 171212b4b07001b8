import { type Facts, type Refusal, refuser } from '../../index.ts';

const WORDING = {
  unreadable: 'That is not a move. Try "set jab", "play trip b1", "use potion", "pass" or "ready".',
  'not-asked': 'This seat is not being asked for anything.',
  'not-now': 'That cannot be done at this moment.',
  'not-in-hand': 'There is no {card} in this hand.',
  'no-such-item': 'This hero has no {card}.',
  'no-fog': 'A card can pass for another only in the fog.',
  'bad-lie': 'A card cannot be announced as {card} here.',
  'card-not-now': 'The {card} card cannot be played at this moment.',
  'bad-aim': 'That needs another target, such as in "{example}".',
  'no-such-option': 'The options are {options}.',
} as const;

export type RefusalCode = keyof typeof WORDING;

/** The English of each refusal, in which `{name}` stands for a fact. */
export const REASONS: Readonly<Record<RefusalCode, string>> = WORDING;

export const refuse: (code: RefusalCode, facts?: Facts) => Refusal<RefusalCode> = refuser(REASONS);
