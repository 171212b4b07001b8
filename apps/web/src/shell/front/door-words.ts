import { catalogue } from '../words.ts';

export const t = catalogue('door', {
  'table-title': 'Table {code}',
  seated: '{count, plural, one {{names} is at the table.} other {{names} are at the table.}}',
  'seated-many': '{names} and {more} others are at the table.',
  sit: 'Take a seat',
  watch: 'Watch',
  'match-on': 'They have already begun. Watch for now, and take a seat for the next match.',
  'no-seat': 'Every seat is taken, but you can watch.',
  'as-screen': 'Use as a big screen',
  'other-place': 'You already have a place at this table',
  'other-place-why': 'This link opens another one. If you take it, this browser forgets the place that it holds now.',
  'keep-place': 'Keep my place',
  'switch-place': 'Take the other place',
});
