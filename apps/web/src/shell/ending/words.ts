import { catalogue } from '../words.ts';

export const t = catalogue('ending', {
  result: 'Result',
  rematch: 'Rematch',
  lobby: 'Lobby',
  replay: 'Replay',
  review: 'Review',
  'look-back': 'Final board',
  over: 'The match is over.',
  'back-to-result': 'Back to the result',
  claims: 'Who told the truth?',
  true: 'True',
  false: 'False',
  tally: 'Wins at this table',
  wins: '{count, plural, one {one win} other {# wins}}',

  checking: 'Checking the deal…',
  verified: 'Deal verified',
  'verified-why':
    'The server sealed its seed before the deal, and this device then mixed in a random number of its own. Played again from both, the match comes out exactly as it did.',
  'end-unseen': 'Deal verified, ending not seen',
  'end-unseen-why':
    'The seed is the one that the server sealed, this device’s random number is in the deal, and every move is legal. The device missed the end, and with it the last hash, so it cannot prove that these are the moves that were played.',
  unwitnessed: 'Replays correctly',
  'unwitnessed-why':
    'Every move is legal from the published seed. Only a device that held a seat at the deal has a receipt, and can prove that the seed was not chosen.',
  unavailable: 'The deal could not be checked',
  'unavailable-why': 'The server has not handed over the record of this match.',
  failed: 'This deal does not check out',
  'failed-why': 'Do not trust this result. Keep the match and your receipt as evidence.',
  'seed-changed': 'The seed is not the one that the server sealed before the deal.',
  'entropy-missing': 'The random number from this device was left out of the deal.',
  'log-changed': 'The record is not the one that the server published when the match ended.',
  illegal: 'The record does not replay to a finished match.',
  differs: 'Played again from the seed, the match is not the one that you were shown.',
  'download-match': 'Download the match',
  'download-receipt': 'Download my receipt',
});
