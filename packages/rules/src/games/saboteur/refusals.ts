import { type Facts, type Refusal, refuser } from '../../refusal.ts';
import { cardRefuser } from '../../tunnels/added-parts.ts';
import { TUNNEL_REASONS } from '../../tunnels/refusals.ts';

/** A refusal's facts are those of the move (`card`, `cell`, `seat`, `tool`) and any that its reason names. */
const WORDING = {
  ...TUNNEL_REASONS,
  'discard-count': 'A discard has at most {most} card(s).',
  'tool-broken': 'No path can be laid with a broken tool.',
  'out-of-bounds': 'At this table the mine is confined, and {cell} lies outside it.',
  'not-linked': 'The card must join a tunnel that is linked to the start.',
  'already-broken': 'Seat {seat} already has that tool broken.',
  'not-broken': 'Seat {seat} does not have that tool broken.',
  'cannot-mend': 'The {card} card does not mend a {tool}.',

  trapped: 'A trapped dwarf lays no paths.',
  'ladder-beside-goal': 'A ladder may not lie beside a goal.',
  'already-trapped': 'Seat {seat} is already trapped.',
  'not-trapped': 'Seat {seat} is not trapped.',
  'already-thief': 'A theft already lies in front of this seat.',
  'no-theft': 'No theft lies in front of seat {seat}.',
  'no-role-left': 'There is no undealt role card left.',
  'shed-count': 'Shedding takes two cards.',
  'nothing-to-shed': 'No {card} lies in front of this seat.',
  'steal-first': 'The round is over, and the thief must steal.',
  'not-stealing': 'Thieves steal when the round is over.',
  'rob-another': 'A thief robs another seat.',
  'no-gold-to-steal': 'Seat {seat} has no gold.',
} as const;

export type RefusalCode = keyof typeof WORDING;

/** The English of each refusal, in which `{name}` stands for a fact. */
export const REASONS: Readonly<Record<RefusalCode, string>> = WORDING;

export const refuse: (code: RefusalCode, facts?: Facts) => Refusal<RefusalCode> = refuser(REASONS);

export const refuseCard: ReturnType<typeof cardRefuser> = cardRefuser(REASONS);
