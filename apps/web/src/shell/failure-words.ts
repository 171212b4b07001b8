import { type FailureCode, FAILURES } from '@foolsgold/protocol/api';
import { catalogue } from './words.ts';

/** What the rules of every game share. */
type MatchCode = 'game-over' | 'no-such-seat' | 'move-too-long';

/** The server's own sentences, but for those whose numbers need a form. */
export const t = catalogue<FailureCode | MatchCode>('failures', {
  ...FAILURES,
  'too-large': 'A message has at most {limit, number} bytes.',
  'too-many-guesses': 'Too many wrong codes. Try again in {seconds, plural, one {a second} other {# seconds}}.',
  'too-many-tables':
    'Too many tables were opened from this address. Try again in {seconds, plural, one {a second} other {# seconds}}.',
  'too-many-deals': 'This table has dealt too often. Try again in {seconds, plural, one {a second} other {# seconds}}.',
  'too-many-passwords': 'Too many wrong passwords. Try again in {seconds, plural, one {a second} other {# seconds}}.',
  'too-many-reports':
    'Too many reports were made from this address. Try again in {seconds, plural, one {a second} other {# seconds}}.',
  'too-many-listings':
    'Too many slow tables were listed from this address. Share the link, or try again in {seconds, plural, one {a second} other {# seconds}}.',
  'game-over': 'The game is over.',
  'no-such-seat': 'There is no seat {seat}.',
  'move-too-long': 'A move has at most {limit} characters.',
});
