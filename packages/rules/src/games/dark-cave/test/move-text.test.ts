import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { isRefusal } from '../../../index.ts';
import { darkCave } from '../index.ts';
import { DEN, scenario } from './scenario.ts';

const respelled = (text) => {
  const move = darkCave.parseMove(text);
  return isRefusal(move) ? move.refused : darkCave.makeMove(move);
};

test.each([
  ['  LAY  we   1 , 0 ', 'lay EW 1,0'],
  ['lay s - we - n -1,-2', 'lay N-EW-S -1,-2'],
  ['lay E-W - 1, − 2', 'lay E-W -1,-2'],
  ['lay SE + HOLE +1,-0', 'lay ES+hole 1,0'],
  ['lay ew / ns+Bridge 01,0', 'lay NS+bridge/EW 1,0'],
  ['ｌａｙ ＥＷ １，０', 'lay EW 1,0'],
  ['discard RAT,axe', 'discard axe rat'],
  ['discard s - n\tes', 'discard N-S NW'],
  ['Step 1,0 : w', 'step 1,0:W'],
  ['step1,0:TUNNEL', 'step 1,0:tunnel'],
  ['web 1,0e', 'web 1,0 E'],
  ['CUT -1 , 0 n', 'cut -1,0 N'],
  ['peek 3', 'peek 3'],
  ['peek -4, 4', 'peek -4,4'],
  ['End\n', 'end'],
  ['', 'unknown-move'],
  ['dance 1,0', 'unknown-move'],
  ['constructor 1', 'unknown-move'],
  ['end now', 'malformed-move'],
  ['lay EW', 'malformed-move'],
  ['lay EW 1,0,0', 'malformed-move'],
  ['lay EW 99999,0', 'malformed-move'],
  ['step 1.5,0', 'malformed-move'],
  ['web 1,0', 'malformed-move'],
  ['swap -1', 'malformed-move'],
  ['discard', 'malformed-move'],
  ['lay NN 1,0', 'unknown-card'],
  ['lay NS+lava 1,0', 'unknown-card'],
  ['discard dragon', 'unknown-card'],
])('%j is read as %j', (text, meaning) => {
  expect(respelled(text)).toBe(meaning);
});

test('a card played on the wrong kind of thing is refused', () => {
  const move = { type: 'action', card: 'boots', target: { kind: 'cell', cell: '0,0' } };
  expect(darkCave.apply(scenario({ hands: [['boots']] }).state, 0, move).refused).toBe('wrong-target');
});

test('no text throws, and every refusal has a reason with its facts filled in', () => {
  const verbs = 'lay discard step cut peek swap rockfall web boots axe rat take halt end defend'.split(' ');
  const bits = ['1,0', '2,0', '4,4', '0', '9', 'EW', 'N', 'rat', ':', 'W', '-', '+', '/', ' ', ' ', '.', '__proto__'];
  const hands = [['EW', 'peek', 'swap', 'rockfall', 'web', 'boots', 'axe', 'rat']];
  const games = [[], ['0 discard EW'], ['0 rat 2,0']].map((moves) => scenario({ tiles: DEN, hands }).play(...moves));
  const texts = fc.tuple(fc.constantFrom(...verbs), fc.array(fc.constantFrom(...bits), { maxLength: 4 }));
  fc.assert(
    fc.property(texts, fc.constantFrom(...games), ([verb, rest], game) => {
      const move = darkCave.parseMove(`${verb} ${rest.join('')}`);
      const result = isRefusal(move) ? move : darkCave.apply(game.state, 0, move);
      expect(result.message ?? 'Accepted.').toMatch(/^(?!.*undefined).+\.$/);
    }),
    { seed: 1, numRuns: 5000 },
  );
});
