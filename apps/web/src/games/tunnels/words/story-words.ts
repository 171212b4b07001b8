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
});
