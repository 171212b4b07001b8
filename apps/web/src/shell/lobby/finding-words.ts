import { catalogue } from '../words.ts';

export const t = catalogue('finding', {
  list: 'List the table',
  'list-why': 'Anyone can find it on the front page, join or watch, and look up its finished matches.',
  'list-locked': 'It is off the front page while it is locked. Its finished matches are still public.',
  looking: 'This table is listed. Waiting for others…',
  full: 'Every seat is taken.',
  'too-few': 'Not many are around just now.',
  enough: 'There are enough of you to begin.',
  'not-begun': 'The host has not started yet.',
  'with-bots': '{count, plural, one {Start with a bot} other {Start with # bots}}',
  'bots-instead': 'Leave and play against bots',
});
