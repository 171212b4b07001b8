import { catalogue } from '../../../shell/words.ts';

/** What can happen in any tunnel game. */
export const t = catalogue('tunnels-story', {
  'mod.seat': '{name} played {thing} on {other}.',
  'mod.self': '{name} played {thing}.',
  'mod.place': '{name} played {thing} at {place}.',
  'skipped.no-cards': '{name} had no cards and missed a turn.',
  laid: '{name} laid a path at {place}.',
  swap: '{name} swapped hands with {other}.',
  rockfall: '{name} brought the roof down at {place}.',
  discarded: '{name} discarded {count, plural, one {a card} other {# cards}}.',
  'ended.stopped': 'The table agreed to end the game.',
  'saw.drawn': 'You drew: {cards}.',
  'saw.swapped': '{count, plural, =0 {Your hand is now empty.} other {Your new hand: {cards}.}}',

  // Why a bot claims something. `who` begins a sentence about a deed, which may be the speaker's own.
  'reason.who': '{self, select, true {I} other {{name}}}',
  'reason.whom': '{is, select, speaker {me} both {myself} doer {themselves} other {{name}}}',
  'reason.to-whom': '{is, select, speaker {me} both {myself} doer {themselves} other {{name}}}',
  'reason.whose': '{is, select, speaker {my} other {{name}’s}}',
  'reason.looked': 'I saw it for myself.',
  'reason.agrees': 'I believe {name}.',
  'reason.doubts': 'I do not take {name}’s word for it.',
  'reason.denies': '{name} is wrong about me.',
  'reason.unseen': '{name} talks about a goal without having looked at it.',
  'reason.lied': '{name} said “{claim}”, and that was false.',
  'reason.contradicts': '{name} says “{claim}”, and I saw otherwise.',
});
