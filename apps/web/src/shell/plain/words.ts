import { catalogue } from '../words.ts';

/** For a mod's game, of which the page knows only the contract. */
export const t = catalogue('plain', {
  players: 'Players',
  table: 'On the table',
  own: 'Only you see',
  open: 'Everything, secrets too',
  moves: 'Your moves',
  'your-move': 'Your move',
  waiting: 'Waiting for {names}',
  'to-move': 'to move',
  over: 'The game is over.',
  you: 'you',
  filter: 'Find a move',
  more: '{count, plural, one {One more move} other {# more moves}}: type to find one.',
  claims: 'Say something',
  yes: 'yes',
  no: 'no',
  won: '{count, plural, =0 {Nobody wins} one {{names} wins} other {{names} win}}',
  score: '{score, plural, one {# point} other {# points}}',
  winner: 'winner',
  'no-help': 'This game brought no rules to read. Its moves are offered as buttons when it is your turn.',
});
