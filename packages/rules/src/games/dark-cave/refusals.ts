import { type Facts, type Refusal, refuser } from '../../refusal.ts';
import { cardRefuser } from '../../tunnels/added-parts.ts';
import { TUNNEL_REASONS } from '../../tunnels/refusals.ts';

/** A refusal's facts are those of the move (`card`, `cell`, `space`, `edge`, `seat`) and any that its reason names. */
const WORDING = {
  ...TUNNEL_REASONS,

  'answer-first': 'The attack must be answered first: defend or endure.',
  'no-attack': 'There is no attack to answer.',
  'card-first': 'A turn begins with playing or discarding a card.',
  'card-already-played': "This turn's card has been played.",
  'creature-first': 'The creature is still on the move: step or halt.',
  'no-creature-moving': 'No creature is on the move.',

  'discard-count': 'A discard is one card or two.',

  'seat-is-out': 'Seat {seat} has left the cave, and cannot be given tools.',
  'has-boots': 'Seat {seat} already has boots.',
  'role-already-shown': 'The clan card of seat {seat} is already face up.',
  'card-occupied': 'A dwarf or a creature stands on {cell}.',
  'edge-closed': 'The card on {cell} has a wall on its {edge} edge.',
  'web-already-there': 'There is already a web there.',
  'not-a-hole': 'A creature comes out of a face-up hole, and {space} is none.',
  'creature-elsewhere': 'The {card} is already in the cave: name the space where it stands.',

  'dwarf-is-out': 'The dwarf has left the cave.',
  paralysed: 'The lindworm has paralysed the dwarf: it cannot step, take or cut in this turn.',
  'no-steps-left': 'No step is left in this turn.',
  'no-such-space': 'There is no space {space}.',
  'which-space': 'The card on {cell} has several spaces: name one, as in {example}.',
  'not-adjacent': '{space} is not one step away.',
  'web-in-the-way': 'A web bars the way to {space}.',
  'goal-barred': 'A creature cannot enter a face-down goal.',
  'no-gold-here': 'There is no gold to take here.',
  'vein-pays-at-end': "At this table a vein's gold is taken by ending the walk on it.",
  'no-web-there': 'There is no web there.',
  'web-out-of-reach': 'A web is cut from a space that touches it.',
  'no-axe': 'Cutting a web takes an axe.',
  'axe-too-fresh': 'At this table an axe serves only after the turn in which it was played.',
} as const;

export type RefusalCode = keyof typeof WORDING;

/** The English of each refusal, in which `{name}` stands for a fact. */
export const REASONS: Readonly<Record<RefusalCode, string>> = WORDING;

export const refuse: (code: RefusalCode, facts?: Facts) => Refusal<RefusalCode> = refuser(REASONS);

export const refuseCard: ReturnType<typeof cardRefuser> = cardRefuser(REASONS);
