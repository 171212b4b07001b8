import { expect, test } from '@jest/globals';
import { saboteur } from '../index.ts';
import { mine } from './mine.ts';

test('a turn is one move and one card drawn, which only the drawer sees', () => {
  const game = mine({ hands: [['map', 'EW']], deck: ['rockfall', 'NS'] }).play('0 discard map');
  expect([game.position.hands[0], game.position.deck, game.waiting]).toEqual([['EW', 'rockfall'], ['NS'], [1]]);
  expect([game.told(0, 'saw-cards').length, game.told(1, 'saw-cards').length]).toEqual([1, 0]);
});

test('no card appears once the pile is empty, and a seat with no cards is passed over', () => {
  const game = mine({ hands: [['map'], [], ['NS', 'NS']], deck: [] }).play('0 discard map', '2 discard NS');
  expect([game.position.hands, game.waiting]).toEqual([[[], [], ['NS']], [2]]);
});

test.each([
  ['0 discard map map', 'discard-count'],
  ['0 discard EW', 'not-in-hand'],
  ['1 discard NS', 'not-your-turn'],
  ['0 break-pick 0', 'own-seat'],
  ['0 break-pick 1', 'already-broken'],
  ['0 break-pick 3', 'no-such-seat'],
  ['0 repair-lamp 1', 'not-broken'],
  ['0 repair-pick-lamp 1 lamp', 'not-broken'],
  ['0 repair-pick-lamp 1 cart', 'cannot-mend'],
  ['0 repair-pick-lamp 1', 'malformed-move'],
  ['0 map 0,0', 'not-a-hidden-goal'],
  ['0 rockfall 1,0', 'no-card-there'],
  ['0 shed map map break-pick', 'unknown-move'],
  ['0 trap 1', 'unknown-move'],
])('"%s" is refused: %s', (entry, code) => {
  const hands = [['map', 'map', 'break-pick', 'repair-lamp', 'repair-pick-lamp', 'rockfall']];
  expect(mine({ hands, tools: [[], ['break-pick', 'break-cart'], []] }).refusalOf(entry)).toBe(code);
});

test('a broken tool stops paths and nothing else, until every tool is mended', () => {
  const hands = [['repair-pick', 'repair-lamp-cart', 'NS', 'rockfall']];
  const game = mine({ hands, tiles: { '1,0': 'EW' }, tools: [['break-pick', 'break-cart'], [], []] });
  expect([game.refusalOf('0 lay NS 0,1'), game.refusalOf('0 rockfall 1,0')]).toEqual(['tool-broken', undefined]);
  game.play('0 repair-pick 0', '1 discard NS', '2 discard NS');
  expect(game.refusalOf('0 lay NS 0,1')).toBe('tool-broken');
  game.play('0 repair-lamp-cart 0 cart', '1 discard NS', '2 discard NS');
  expect(game.refusalOf('0 lay NS 0,1')).toBeUndefined();
});

test('a map shows a goal to the player alone, and leaves it face down', () => {
  const game = mine({ hands: [['map']] }).play('0 map 8,0');
  expect([game.view(0).own.goals, game.view(1).own.goals, game.position.revealed]).toEqual([{ '8,0': 'gold' }, {}, []]);
  expect(game.view(1).shared.peeks).toMatchObject([{ by: 0, at: '8,0' }]);
});

test('claims belong to their round, and are true or false', () => {
  const game = mine();
  const truths = saboteur.claims(game.view(0).shared).filter((claim) => saboteur.isTrue(game.state, claim));
  expect(truths.map(({ about, says, round }) => `${round} ${about} ${says}`)).toEqual([
    '1 8,-2 not-gold',
    '1 8,0 gold',
    '1 8,2 not-gold',
    '1 0 digger',
    '1 1 digger',
    '1 2 saboteur',
  ]);
});

test.each([
  ['BREAK - Pick  1', 'break-pick 1'],
  ['repair-pick-lamp 2LAMP', 'repair-pick-lamp 2 lamp'],
  ['discard Repair-Pick-Lamp', 'discard repair-pick-lamp'],
  ['discard w / s', 'discard N/E'],
  ['map 8 , -2', 'map 8,-2'],
])('%j is read as %j', (text, spelling) => {
  expect(saboteur.makeMove(saboteur.parseMove(text))).toBe(spelling);
});
