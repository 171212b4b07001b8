import { catalogue } from '../words.ts';

export const t = catalogue('rated', {
  rated: 'Rated',
  why: 'Counts for the standings, which show your names. People only, standard rules, a clock and no hints.',
  announce: 'Rated table.',
  terms: 'Your name goes into the standings, and leaving is a loss.',
  'obstacle.mods': 'A rated table cannot have mods.',
  'obstacle.options': 'A rated table plays by the standard rules.',
  'obstacle.bots': 'A rated table cannot have bots.',
  'obstacle.programs': 'A rated table cannot have programs.',
  'obstacle.guests': 'At a rated table each seat must be a different player, who is signed in.',
  'obstacle.alone': 'A rated table needs at least two people.',
  reset: 'Use the standard rules',
  leave: 'This match is rated, so leaving counts as a loss, however the bot does that takes your seat.',
  end: 'The match ends now. It counts for nobody’s rating, except as a loss for anyone who has left.',

  changes: 'Ratings',
  uncounted: 'This match has changed nobody’s rating.',
  forfeit: 'forfeit',
  provisional: 'provisional',
  change: '{way, select, up {up {points, number}} down {down {points, number}} other {no change}}',
  standings: 'Standings',
});
