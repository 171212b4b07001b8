import { catalogue } from '../../../shell/words.ts';

export const t = catalogue('caverns-refusals', {
  unreadable: 'That is not a move. Try “set jab”, “play trip b1”, “use potion”, “pass” or “ready”.',
  'not-asked': 'You are not being asked for anything just now.',
  'not-now': 'That cannot be done at this moment.',
  'not-in-hand': 'You do not hold that card.',
  'no-such-item': 'You do not have that item.',
  'no-fog': 'A card can pass for another only in the fog.',
  'bad-lie': 'A card cannot be announced as that here.',
  'card-not-now': 'That card cannot be played at this moment.',
  'bad-aim': 'That needs another target, such as in “{example}”.',
  'no-such-option': 'The options are {options}.',
});
