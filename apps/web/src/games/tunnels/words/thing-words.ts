import { catalogue } from '../../../shell/words.ts';

/** The things and places that all tunnel games have. */
export const t = catalogue('tunnels-things', {
  swap: 'Swap',
  'swap.does': 'Trade your whole hand with another player. They draw the new card, not you.',
  rockfall: 'Rockfall',
  path: 'Path card',
  start: 'Start card',
  rock: 'Solid rock',
  explained: '{name}: {does}',
  'path.open': 'Open to the {edges}.',
  'path.label': 'Path card, open to the {edges}',
  'path.label-with': 'Path card, open to the {edges}, with: {features}',
  'cell.title': '{what} ({place})',
  'peeked-by': 'Peeked at by {names}.',
  N: 'north',
  E: 'east',
  S: 'south',
  W: 'west',
  'place.start': 'the start',
  'place.offset': '{count} {edge}',
});
