import { catalogue } from './words.ts';

/** What a chat shows for a table's link. The build writes these out for the server. */
export const t = catalogue('preview', {
  free: '{count, plural, =0 {Every seat is taken. Come and watch.} one {One seat is free. Take it, and trust nobody.} other {# seats are free. Take one, and trust nobody.}}',
  playing: 'The game has begun. Come and watch.',
  over: 'The game is over. Come in for the next one.',
  locked: 'The host has locked this table.',
  slow: 'This table plays over days.',
});
