import { catalogue } from '../../../shell/words.ts';
import { joined } from '../../tunnels/words/joined.ts';
import { t as common } from '../../tunnels/words/story-words.ts';

/** What happened, and what was claimed. `self` is whether a card was played on its own player. */
const own = catalogue('saboteur-story', {
  'round-began': 'Round {round} begins, with new roles and a new mine.',
  'laid.dead-end': '{name} laid a dead end at {place}.',
  'laid.feature':
    '{name} laid {feature, select, ladder {a ladder} bluedoor {a blue door} greendoor {a green door} other {a path with a crystal}} at {place}.',
  map: '{name} looked at the {row, select, north {northern} south {southern} other {middle}} goal.',
  break: '{name} broke {other}’s {tool, select, pick {pick} lamp {lamp} other {cart}}.',
  repair:
    '{name} repaired {self, select, true {their own} other {{other}’s}} {tool, select, pick {pick} lamp {lamp} other {cart}}.',
  theft: '{name} is planning a theft.',
  handsoff: '{name} {self, select, true {gave up their own} other {stopped {other}’s}} theft.',
  inspect: '{name} looked at {other}’s role.',
  hats: '{name} {self, select, true {drew a new role} other {made {other} draw a new role}}.',
  trap: '{name} trapped {other}.',
  free: '{name} {self, select, true {got free} other {freed {other}}}.',
  shed: '{name} gave up two cards to be rid of: {what}.',
  'goal.gold': 'The {row, select, north {northern} south {southern} other {middle}} goal is the gold!',
  'goal.stone': 'The {row, select, north {northern} south {southern} other {middle}} goal is only a stone.',
  'round.found': '{name} reached the gold.',
  'round.lost': 'The cards ran out before the gold was reached.',
  'round.winners': '{count, plural, =0 {Nobody won round {round}.} other {Round {round} went to {names}.}}',
  stole: '{name} stole 1 gold from {other}.',
  'found-nobody-to-rob': '{name} found nobody with gold to steal.',
  'ended.played': 'That was the last round.',

  'saw.goal':
    'Only you saw it: the {row, select, north {northern} south {southern} other {middle}} goal is {goal, select, gold {the gold!} other {a stone.}}',
  'saw.role': 'Only you saw {name}’s role: {role}.',
  'saw.own-role': 'Your new role: {role}. {aim}.',
  'saw.hidden-role': 'You have a new role.',
  'saw.nuggets': 'Your {count, plural, one {nugget card is} other {# nugget cards are}} worth {gold} gold.',

  'claim.gold': 'the {row, select, north {northern} south {southern} other {middle}} goal is the gold',
  'claim.not-gold': 'the {row, select, north {northern} south {southern} other {middle}} goal is not the gold',
  'claim.role':
    '{self, select, true {I am} other {{name} is}} {role, select, digger {a digger} saboteur {a saboteur} blue {a blue digger} green {a green digger} boss {the boss} profiteer {the profiteer} geologist {a geologist} other {{role}}}',
  'claim.in-round': '{claim} (round {round})',

  'reason.dead-end': '{who} laid a dead end at {place}.',
  'reason.dead-end-at-goal': '{who} laid a dead end right by the goals, at {place}.',
  'reason.caved-in': '{who} brought the roof down at {place}.',
  'reason.detour': '{who} led the tunnel astray at {place}.',
  'reason.hindered':
    '{who} {tool, select, pick {broke {whose} pick} lamp {broke {whose} lamp} cart {broke {whose} cart} other {trapped {whom}}}.',
  'reason.passed': '{who} discarded instead of digging.',
  'reason.idled': '{who} laid a path at {place} that got us no closer.',
  'reason.mended': '{who} got {toWhom} digging again.',
  'reason.dug': '{who} dug at {place}, toward the goals.',
  'reason.cleared': '{who} cleared the way at {place}.',
});

export const t = joined(common, own);
