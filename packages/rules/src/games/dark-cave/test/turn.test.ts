import { expect, test } from '@jest/globals';
import { DEN, FOUR, scenario } from './scenario.ts';

test('a turn is one card, a walk and `end`', () => {
  const game = scenario({ tiles: DEN });
  expect(['0 end', '0 take', '0 halt', '0 step 1,0'].map(game.refusalOf)).toEqual(Array(4).fill('card-first'));
  game.play('0 discard NS');
  expect(game.refusalOf('0 discard NS')).toBe('card-already-played');
  expect(game.refusalOf('0 halt')).toBe('no-creature-moving');
  expect(game.refusalOf('0 defend')).toBe('no-attack');
  expect(game.refusalOf('1 end')).toBe('not-your-turn');
});

test('play passes to the next higher seat and comes round', () => {
  const game = scenario({ roles: FOUR, turn: 2 });
  expect([2, 3, 0].map((seat) => game.pass(seat).waiting[0])).toEqual([3, 0, 1]);
});

test('a discard is one or two cards of the hand', () => {
  const game = scenario({ hands: [['rat', 'axe', 'axe']] });
  expect(game.refusalOf('0 discard rat axe axe')).toBe('discard-count');
  expect(game.refusalOf('0 discard rat rat')).toBe('not-in-hand');
  expect(game.legal(0).filter((move) => move.startsWith('discard'))).toEqual([
    'discard axe',
    'discard axe axe',
    'discard axe rat',
    'discard rat',
  ]);
});

test('a discard is face down, and only the drawer sees what is drawn', () => {
  const game = scenario({ hands: [['rat', 'axe']], deck: ['web', 'boots', 'swap'] });
  game.play('0 discard rat axe', '0 end');
  expect(game.told(1, 'discarded')).toEqual([{ type: 'discarded', seat: 0, count: 2 }]);
  expect(game.told(0, 'saw-cards')).toMatchObject([{ how: 'drawn', cards: ['boots', 'web'] }]);
  expect([...game.told(1, 'saw-cards'), ...game.told('spectator', 'saw-cards')]).toEqual([]);
});

test('nothing is drawn before `end`, and no more than the pile holds', () => {
  const game = scenario({ hands: [['rat', 'axe']], deck: ['web'] }).play('0 discard rat axe');
  expect(game.position.hands[0]).toEqual([]);
  expect(game.play('0 end').position).toMatchObject({ hands: [['web'], ['NS', 'NS', 'NS']], deck: [] });
});

test('a seat with no cards is skipped, and draws nothing', () => {
  const game = scenario({ hands: [undefined, []] }).pass(0);
  expect(game.waiting).toEqual([0]);
  expect(game.position.hands[1]).toEqual([]);
  expect(game.told('spectator', 'skipped')).toEqual([{ type: 'skipped', seat: 1, why: 'no-cards' }]);
});

test('a skipped turn still has its upkeep', () => {
  const game = scenario({ hands: [['web']], deck: [] }).play('0 web 0,0 E', '0 end');
  expect(game.pass(1).board.webs).toEqual({ '0,0 E': { owner: 0, strength: 1 } });
  expect(game.pass(1).board.webs).toEqual({});
});

test('a seat that must lose a card in its own turn and holds none draws one fewer', () => {
  const tiles = { '1,0': 'EW+bridge/NS' };
  const game = scenario({ tiles, hands: [['rat', 'axe']] }).play('0 discard rat axe', '0 step 1,0:bridge', '0 end');
  expect(game.position.hands[0]).toEqual(['NS']);
});

test('owing more cards than are due draws none', () => {
  const game = scenario({ tiles: { '1,0': 'EW+bridge/NS' }, hands: [['rat']] });
  game.play('0 discard rat', '0 step 1,0:bridge', '0 step 0,0', '0 step 1,0:bridge', '0 end');
  expect(game.position.hands[0]).toEqual([]);
  expect(game.position.deck).toHaveLength(30);
});

test('a rat on an empty hand out of turn costs nobody a draw', () => {
  const game = scenario({ tiles: DEN, dwarfs: ['0,0', '2,0'], hands: [['rat'], []] }).play('0 rat 2,0', '0 end');
  expect(game.position.hands).toEqual([['NS'], []]);
});

test.each([
  ['0 lay EW 0,0', 'cell-taken'],
  ['0 lay EW 4,4', 'cell-taken'],
  ['0 lay EW 0,1', 'edge-mismatch'],
  ['0 lay EW 3,4', 'no-path-to-join'],
  ['0 lay EW 7,7', 'no-path-to-join'],
  ['0 lay NESW 1,0', 'not-in-hand'],
])('"%s" is refused: %s', (entry, code) => {
  expect(scenario({ hands: [['EW']] }).refusalOf(entry)).toBe(code);
});

test('a path may not be laid against a wall', () => {
  const game = scenario({ tiles: { '1,0': 'EW', '0,1': 'NE' }, hands: [['NEW', 'EW']] });
  expect(game.refusalOf('0 lay NEW 1,1')).toBe('edge-mismatch');
  expect(game.refusalOf('0 lay ESW 1,1')).toBeUndefined();
});

test('a face-down goal asks nothing of its neighbours', () => {
  const game = scenario({ tiles: { '4,2': 'NS' }, hands: [['NE']] }).play('0 lay NE 4,3');
  expect(game.position).toMatchObject({ tiles: { '4,3': 'NE' }, revealed: [] });
});

test('a face-up goal is matched and built from like any card', () => {
  const game = scenario({ tiles: { '4,-3': 'NS' }, dwarfs: ['4,-3', '0,0'], hands: [undefined, ['EW']] });
  game.play('0 discard NS', '0 step 4,-4', '0 end');
  expect(game.refusalOf('1 lay EW 3,-4')).toBe('edge-mismatch');
  expect(game.refusalOf('1 lay EW 5,-4')).toBeUndefined();
});

test('a card that is the same both ways up is listed once a place', () => {
  const lays = (card) =>
    scenario({ hands: [[card]] })
      .legal(0)
      .filter((move) => move.startsWith('lay'));
  expect(lays('NS')).toEqual(['lay NS 0,-1', 'lay NS 0,1']);
  expect(lays('ES')).toEqual(['lay ES -1,0', 'lay ES 0,-1', 'lay NW 0,1', 'lay NW 1,0']);
});
