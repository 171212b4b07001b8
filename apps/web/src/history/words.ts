import { catalogue } from '../shell/words.ts';

export const t = catalogue('history', {
  record: 'Your record',
  loading: 'Fetching your matches…',
  'empty.title': 'No matches yet',
  'empty.text':
    'Finish a match and it will be here, with its replay. So will your wins by role, and who believed your lies.',
  'empty.play': 'Find a game',
  'only-stopped': 'Nothing to count yet: a match that was ended early is in no statistic.',
  counted:
    '{limit, plural, =0 {Matches that were ended early do not count.} other {Of your latest # matches. Those that were ended early do not count.}}',
  'total.played': '{count, plural, one {match} other {matches}}',
  'total.won': '{count, plural, one {win} other {wins}}',
  'total.rate': 'won',
  'won-of': '{won, number} of {played, number} won',
  of: '{won, number} of {played, number}',

  game: 'Game',
  rules: 'Rules',
  'rules.standard': 'Standard rules',
  'rules.option': '{label}: {value}',
  'rules.off': '{label}: off',
  'rules.choice': '{rules} ({count, plural, one {one match} other {# matches}})',
  'by-size': 'Wins by table size',
  'size.any': 'All',
  'size.label':
    '{seats, plural, =0 {All tables} one {One player} other {# players}}: {won, number} of {played, number} won',
  'by-role':
    '{last, select, round {Rounds won} other {Wins}} by role{seats, plural, =0 {} one {, alone} other {, with # players}}',

  lies: 'Lies',
  'lies.none': '{made, plural, one {Your one claim was true.} other {All # of your claims were true.}}',
  'lies.some':
    '{lies, number} of your {made, plural, one {# claim} other {# claims}} {lies, plural, one {was} other {were}} false.',
  'lies.believed': '{count, number} believed',
  'lies.doubted': '{count, number} doubted',
  'lies.open': '{count, number} undecided',
  'lies.how':
    'A lie is believed if more players side with it than against it: by what they next say about the same card or player, or else by marking you as friend or foe at the end. A wrong guess counts as a lie.',

  companions: 'Whom you play with',
  'companions.none': 'Nobody yet. Invite a friend to a table, and you will see here who wins more often.',
  'companion.played': '{count, plural, one {one match} other {# matches}}',
  'companion.you': 'Only you won',
  'companion.both': 'Both',
  'companion.they': 'Only they won',
  'companion.neither': 'Neither',
  'companion.label':
    'Only you won {you, number}, both {both, number}, only they {they, number}, neither {neither, number}',

  matches: 'Your matches',
  'matches.hint': 'Open one to watch its replay.',
  'matches.more': 'Earlier matches',
  'match.won': 'Won',
  'match.lost': 'Lost',
  'match.stopped': 'Ended early',
  'match.with': 'With {names}',
  'match.alone': 'Alone',
  'match.bots': '{count, plural, one {a bot} other {# bots}}',
  'match.minutes': '{count, number} min',
  'match.score': '{score, plural, one {#\u00a0point} other {#\u00a0points}}',
  'match.handed-over': 'Your seat changed hands before the end.',
  'match.left': 'You left before the end.',
  'match.stand-in': 'A bot made {count, number} of your {moves, number} moves.',
});
