import { catalogue } from '../shell/words.ts';

export const t = catalogue('standings', {
  title: 'Standings',
  'empty.title': 'Nobody is rated yet',
  'empty.text': 'Host a table and switch on “Rated”. Its players will be here after their first match.',
  game: 'Game',
  players: '{count, plural, one {one player} other {# players}}',
  period: 'Period',
  'all-time': 'All time',
  running: '{name} (now)',
  since: 'Since {from}',
  between: 'From {from} to {to}',
  counting: 'Matches',
  everything: 'All',
  'as-side': 'As {side}',
  'at-size': 'With {seats, number} players',
  loading: 'Fetching the standings…',
  nobody: 'Nobody is on this board yet.',
  place: 'Place',
  name: 'Player',
  rating: 'Rating',
  won: 'Won',
  'won-of': '{won, number} of {played, number}',
  you: 'you',
  provisional: 'Provisional: too few matches to be sure',
  more: 'More players',

  how: 'How ratings work',
  'how.start':
    'Everyone starts at 1500, in each game and in each season. You gain more for beating stronger players, and lose less to them.',
  'how.roles':
    'The server learns what each role is worth at each size of table. Winning with a weak role pays more, and losing with it costs less.',
  'how.provisional':
    'A rating has a question mark while it is still uncertain. Such ratings are listed after the others.',
  'how.counts':
    'Only matches at rated tables count, when they are played out. Leaving one is a loss, and so is letting a bot make most of your moves.',

  own: 'Your ratings',
  'own.place': 'Place {place, number} of {of, number}',
  'own.won': '{won, number} of {played, number} won',
  'own.provisional': 'Provisional, until you have played a few more matches.',
  'own.curve': 'Your rating in {game}, match by match',
  'own.point': '{day}: {rating}, {change}',
  'own.replay': 'Replay',
});
