import { catalogue } from '../words.ts';

export const t = catalogue('front', {
  motto: 'Take a seat. Trust nobody.',
  game: 'Game',
  players: '{range} players',
  minutes: '{minutes} min',
  'table-size': 'Size of the table against bots',
  seats: '{size, plural, one {Just me} other {# players}}',
  play: 'Play against bots',
  others: 'Play with others',
  'find-seat': 'Find a seat',
  host: 'Host a table',
  'open-table': 'Open the table',
  learn: 'Learn to play',
  guest: 'Stranger',
  code: 'Table code',
  join: 'Join',
  'bad-code': 'A table code has {length} letters, and no vowels. A pasted link works too.',
  'your-page': '{name}: your page',
  'played-before': 'I have played here before',
  'signed-out': 'This device is no longer signed in as {name}.',
  credits: 'Credits',
});
