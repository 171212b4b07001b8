import type { RefusalCode } from '@foolsgold/rules/dark-cave';
import { type Catalogue, catalogue } from '../../../shell/words.ts';
import { joined } from '../../tunnels/words/joined.ts';
import { t as common } from '../../tunnels/words/refusal-words.ts';

/** `name` is that of the seat which the refusal is about. */
const own = catalogue('dark-cave-refusals', {
  'unknown-move': '“{text}” is not a move. Try lay, discard, step, take, cut, halt, end or the name of an action card.',
  'answer-first': 'Answer the attack first: defend or endure.',
  'no-attack': 'There is no attack to answer.',
  'card-first': 'Play or discard a card first.',
  'card-already-played': 'You have played this turn’s card.',
  'creature-first': 'Move the creature first, or halt it.',
  'no-creature-moving': 'No creature is on the move.',
  'discard-count': 'Discard one card or two.',
  'seat-is-out': '{name} has left the cave, and needs no tools.',
  'has-boots': '{name} already has boots.',
  'role-already-shown': 'That clan card is already face up.',
  'card-occupied': 'A dwarf or a creature stands on that card.',
  'edge-closed': 'A web needs a passage, and that is a wall.',
  'web-already-there': 'There is already a web there.',
  'not-a-hole': 'Creatures come out of holes, and that is none.',
  'creature-elsewhere': 'That creature is already in the cave. Take it over where it stands.',
  'dwarf-is-out': 'Your dwarf has left the cave.',
  paralysed: 'Your dwarf is paralysed, and cannot walk in this turn.',
  'no-steps-left': 'No step is left in this turn.',
  'no-such-space': 'There is no path there.',
  'which-space': 'That card has several spaces. Name one, as in {example}.',
  'not-adjacent': 'That is out of reach.',
  'web-in-the-way': 'A web bars the way.',
  'goal-barred': 'A creature cannot enter a face-down goal.',
  'no-gold-here': 'There is no gold to take here.',
  'vein-pays-at-end': 'At this table you take the gold by ending your turn on it.',
  'no-web-there': 'There is no web there.',
  'web-out-of-reach': 'Stand next to a web to cut it.',
  'no-axe': 'Cutting a web takes an axe.',
  'axe-too-fresh': 'At this table a new axe serves only from the next turn on.',
});

const both = joined(common, own);

export const t: Catalogue<RefusalCode> = both;
