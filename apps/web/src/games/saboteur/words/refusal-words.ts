import type { RefusalCode } from '@foolsgold/rules/saboteur';
import { type Catalogue, catalogue } from '../../../shell/words.ts';
import { joined } from '../../tunnels/words/joined.ts';
import { t as common } from '../../tunnels/words/refusal-words.ts';

/** `name` is that of the seat which the refusal is about. */
const own = catalogue('saboteur-refusals', {
  'unknown-move': '“{text}” is not a move. Try {verbs} or the name of an action card.',
  'discard-count': 'Discard {most, plural, one {exactly one card} other {one to # cards}}.',
  'tool-broken': 'A broken tool lays no paths.',
  'out-of-bounds': 'That is outside the fence.',
  'not-linked': 'That is cut off from the start.',
  'already-broken': '{name} already has that tool broken.',
  'not-broken': '{name} has no such tool broken.',
  'cannot-mend': 'This card does not mend that tool.',
  trapped: 'A trapped dwarf lays no paths.',
  'ladder-beside-goal': 'A ladder may not lie beside a goal.',
  'already-trapped': '{name} is already trapped.',
  'not-trapped': '{name} is not trapped.',
  'already-thief': 'You already have a theft.',
  'no-theft': '{name} has no theft.',
  'no-role-left': 'No undealt role is left.',
  'shed-count': 'Shedding takes two cards.',
  'nothing-to-shed': 'That card does not lie in front of you.',
  'steal-first': 'The round is over: choose whom to rob.',
  'not-stealing': 'Thieves steal when the round is over.',
  'rob-another': 'You cannot rob yourself.',
  'no-gold-to-steal': '{name} has no gold.',
});

const both = joined(common, own);

export const t: Catalogue<RefusalCode> = both;
