import { describe, expect, test } from '@jest/globals';
import { ROAD, secondMine } from '../../saboteur/test/mine.ts';

const refusal = (tiles, lay) => secondMine({ tiles, hands: [[lay.split(' ')[0]]] }).refusalOf(`0 lay ${lay}`);

test.each([
  ['straight across a crossing', { '1,0': 'NS/EW' }, 'EW 2,0', undefined],
  ['round the corner of a crossing', { '1,0': 'NS/EW' }, 'NS 1,1', 'not-linked'],
  ['along the linked bend of a double bend', { '1,0': 'NW/ES' }, 'NS 1,-1', undefined],
  ['along its other bend', { '1,0': 'NW/ES' }, 'EW 2,0', 'not-linked'],
  ['with only a stub linked', {}, 'NS/W 1,0', undefined],
  ['behind a door', { '1,0': 'EW+greendoor' }, 'EW 2,0', undefined],
  ['west of the start', {}, 'EW -1,0', undefined],
  ['as a ladder on a cut-off tunnel', { '3,0': 'EW' }, 'W+ladder 4,0', undefined],
  ['as a ladder on its own', {}, 'W+ladder 4,0', 'no-path-to-join'],
  ['as a ladder that does not match', { '3,0': 'EW', '4,1': 'NS' }, 'W+ladder 4,0', 'edge-mismatch'],
  ['as a ladder between two goals', { '7,1': 'EW' }, 'W+ladder 8,1', 'ladder-beside-goal'],
  ['as a ladder behind a goal', { '9,1': 'NS' }, 'S+ladder 9,0', 'ladder-beside-goal'],
  ["as a ladder off a goal's corner", { '6,1': 'EW' }, 'W+ladder 7,1', undefined],
])('a card laid %s', (_, tiles, lay, code) => {
  expect(refusal(tiles, lay)).toBe(code);
});

test('a ladder links a tunnel that already touches the gold, and reveals it', () => {
  const game = secondMine({ tiles: { '7,0': 'EW' }, hands: [['W+ladder']] }).play('0 lay E+ladder 6,0');
  expect(game.outcome.scores).toEqual([5, 0, 0]);
});

test('a door does not hinder a reveal', () => {
  const game = secondMine({ tiles: ROAD, hands: [['EW+greendoor']] }).play('0 lay EW+greendoor 7,0');
  expect(game.position.revealed).toEqual(['8,0']);
});

test('up to three cards are discarded, and as many drawn', () => {
  const game = secondMine({ hands: [['map', 'map', 'free', 'trap']] });
  expect(game.refusalOf('0 discard map map free trap')).toBe('discard-count');
  expect(game.play('0 discard trap map map').position.hands[0]).toEqual(['NS', 'NS', 'NS', 'free']);
});

test.each([
  ['0 lay NS 0,1', 'trapped'],
  ['0 trap 0', 'own-seat'],
  ['0 trap 1', 'already-trapped'],
  ['0 free 2', 'not-trapped'],
  ['0 theft', 'already-thief'],
  ['0 handsoff 1', 'no-theft'],
  ['0 swap 0', 'own-seat'],
  ['0 inspect 0', 'own-seat'],
  ['0 shed free trap', 'shed-count'],
  ['0 shed free free trap', 'not-in-hand'],
  ['0 shed free NS break-pick', 'nothing-to-shed'],
  ['0 steal 1', 'not-stealing'],
])('"%s" is refused: %s', (entry, code) => {
  const hands = [['NS', 'trap', 'free', 'theft', 'handsoff', 'swap', 'inspect']];
  expect(secondMine({ hands, tools: [['trap', 'theft'], ['trap'], []] }).refusalOf(entry)).toBe(code);
});

test('a seat can free itself, and take its own theft away', () => {
  const game = secondMine({ hands: [['free', 'handsoff']], tools: [['trap', 'theft'], [], []] });
  expect(game.play('0 free 0', '1 discard NS', '2 discard NS', '0 handsoff 0').position.tools[0]).toEqual([]);
});

test('shedding removes one card from in front, face up, for two from the hand, face down', () => {
  const game = secondMine({ hands: [['map', 'free']], tools: [['break-pick', 'trap'], [], []] });
  expect(game.play('0 shed map free break-pick').position).toMatchObject({ tools: [['trap'], [], []] });
  expect([game.position.hands[0], game.told(1, 'discarded')]).toEqual([
    ['NS'],
    [{ type: 'discarded', seat: 0, count: 2 }],
  ]);
});

test('after a swap the other seat draws, and the player does not', () => {
  const game = secondMine({ hands: [['swap', 'map'], ['trap']], deck: ['free'] }).play('0 swap 1');
  expect(game.position.hands.slice(0, 2)).toEqual([['trap'], ['free', 'map']]);
});

describe('hats', () => {
  const changed = () =>
    secondMine({ hands: [['inspect'], ['NS'], ['hats']] }).play('0 inspect 1', '1 discard NS', '2 hats 1');

  test('gives a seat an undealt role, which it alone is shown', () => {
    const game = changed();
    const [drawn] = secondMine().state.spareRoles;
    expect([game.position.roles[1], game.view(1).own.role]).toEqual([drawn, drawn]);
    expect([game.told(1, 'saw-role').length, game.told(2, 'saw-role').length]).toEqual([1, 0]);
  });

  test('puts an earlier inspection out of date', () => {
    expect([changed().view(0).own.roles[1], changed().view(2).own.roles[1]]).toEqual([
      ['green', null],
      [null, null],
    ]);
  });

  test('is refused when no role is left to draw', () => {
    const game = secondMine({ roles: Array(12).fill('blue'), hands: Array(4).fill(['hats']) });
    expect(game.play('0 hats 0', '1 hats 0', '2 hats 0').refusalOf('3 hats 0')).toBe('no-role-left');
  });
});
