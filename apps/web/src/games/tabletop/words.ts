import { catalogue } from '../../shell/words.ts';

/** What any game's board and help say. */
export const t = catalogue('tabletop', {
  'seat.away': 'Away.',
  'seat.stand-in': 'A bot is standing in.',
  'seat.bot': 'A bot.',
  'seat.program': 'A bot that someone has connected from outside.',
  'mark.title': 'Your private note',
  'mark.none': 'None',
  'mark.friend': 'Friend',
  'mark.unsure': 'Unsure',
  'mark.foe': 'Foe',
  'mark.made': 'Your note: {mark}.',
  cancel: 'Cancel',
  house: 'House rule',
});
