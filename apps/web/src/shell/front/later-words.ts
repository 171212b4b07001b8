import { catalogue } from '../words.ts';

export const t = catalogue('front-later', {
  'password-title': 'Password for new tables',
  'password-why': 'Ask whoever runs this server. Friends who join your table need none.',
  password: 'Password',
  'password-go': 'Go on',
  'your-tables': 'Back to your table',
  'waiting-tables': 'Waiting for you',
  turn: 'Your turn',
  'turn-until': 'Your turn, until {time}',
  'phase-lobby': 'In the lobby',
  'phase-playing': 'In play',
  'phase-over': 'Finished',
  bots: '{bots, plural, one {with a bot} other {with # bots}}',
  'more-tables': 'Show {more} more',
  'fewer-tables': 'Show fewer',
  company: 'with {names}',
  alone: 'nobody else is here',
  unlist: 'Take table {code} off this list',
  'credit-own': "Fool's Gold is free software under the MIT licence. Its drawings and sounds are its own.",
  'credit-fonts':
    'Set in Germania One by John Vargas Beltrán and Figtree by Erik Kennedy, both under the SIL Open Font License 1.1.',
  'credit-languages': 'The German is model-translated.',
  'credit-privacy':
    'There are no trackers, and this page talks only to the server it came from. Once you sit down, one cookie says which player you are. Your page lets you download or delete what is stored.',
  licences: 'Licences of the fonts and libraries',
});
