import { catalogue } from '../../../shell/words.ts';
import { joined } from '../../tunnels/words/joined.ts';
import { t as common } from '../../tunnels/words/story-words.ts';

/** What happened, and what was claimed. */
const own = catalogue('dark-cave-story', {
  'skipped.paralysed': '{name} needed the whole turn to recover.',
  'stood-up': '{name} stood up again.',
  'peek.goal': '{name} peeked at the goal in the {corner}.',
  'peek.seat': '{name} peeked at the clan card of {other}.',
  'tool.self': '{name} {card, select, boots {put on boots} other {took up an axe}}.',
  'tool.other': '{name} gave {other} {card, select, boots {boots} other {an axe}}.',
  'web.spun': '{name} spun a web at {place}.',
  'web.aged': '{strength, plural, =0 {A web fell apart} other {A web wore thin}} at {place}.',
  'web.cut': '{name} {strength, plural, =0 {cut through a web} other {weakened a web}} with an axe.',
  'web.fell': 'A web came down with the rock.',
  walked: '{name} walked to {place}.',
  climbed: '{name} took the ladder to {place}.',
  'goal.exit': '{name} found the exit in the {corner}!',
  'goal.other': '{name} turned over the goal in the {corner}. It is not the exit.',
  'lost-gold': '{name} lost 1 gold {to, select, tunnel {in a tunnel} goblin {to the goblin} other {({thing})}}.',
  'lost-card': '{name} lost a card {to, select, bridge {on a bridge} rat {to the rat} other {({thing})}}.',
  'gained-gold': '{name} gained 1 gold.',
  carried: '{name} was set down at {place}.',
  'took-gold': '{name} took 1 gold from a vein.',
  'role-shown': '{name} showed a clan card: {role}, working for {side}.',
  escaped: '{name} escaped with {gold} gold!',
  summoned:
    '{name} summoned the {creature, select, rat {rat} lindworm {lindworm} goblin {goblin} other {{thing}}} at {place}.',
  'taken-over':
    '{name} took over the {creature, select, rat {rat} lindworm {lindworm} goblin {goblin} other {{thing}}}.',
  prowled: 'The {creature, select, rat {rat} lindworm {lindworm} goblin {goblin} other {{thing}}} prowled to {place}.',
  'creature-left':
    'The {creature, select, rat {rat} lindworm {lindworm} goblin {goblin} other {{thing}}} left the cave.',
  attacked: 'The {creature, select, rat {rat} lindworm {lindworm} goblin {goblin} other {{thing}}} attacked {names}!',
  defended: '{name} fought back with an axe.',
  endured: '{name} kept the axe.',
  paralysed: 'The bite paralysed {name}.',
  'ended.clan-out': 'Everyone who works for one clan is out.',
  'ended.no-cards': 'The last card has been played.',

  'saw.exit': 'Only you saw it: the goal in the {corner} is the exit!',
  'saw.no-exit': 'Only you saw it: the goal in the {corner} is not the exit.',
  'saw.role': 'Only you saw it: {name} works for {side} ({role}).',
  'saw.aside': 'Only you saw the clan cards that nobody was dealt: {roles}.',
  'saw.lost':
    '{to, select, rat {The rat took from your hand} bridge {You dropped on the bridge} other {Gone from your hand}}: {cards}.',

  'claim.exit': 'the exit is in the {corner}',
  'claim.not-exit': 'the exit is not in the {corner}',
  'claim.saboteur': '{name} is a saboteur',
  'claim.loyal': '{name} is loyal',
  'claim.defence': 'I am loyal',

  'reason.attacked':
    '{who} set the {creature, select, rat {rat} lindworm {lindworm} goblin {goblin} other {{thing}}} on {names}{effect}.',
  'reason.gave': '{who} gave {toWhom} {card, select, boots {boots} other {an axe}}{effect}.',
  'reason.web': '{who} spun a web at {place}{effect}.',
  'reason.rockfall': '{who} brought the roof down at {place}{effect}.',
  'reason.peaceful': '{who} dug at {place} and harmed nobody.',
  'effect.hurt-own': ', which hurts their own clan',
  'effect.hurt-rival': ', which hurts the other clan',
  'effect.helped-own': ', which helps {self, select, true {my} other {their}} own clan',
  'effect.helped-rival': ', which helps the other clan',
});

export const t = joined(common, own);
