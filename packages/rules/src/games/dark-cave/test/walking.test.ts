import { describe, expect, test } from '@jest/globals';
import { CORRIDOR, DEN, FOUR, GOALS, scenario } from './scenario.ts';

const walking = (given) => scenario(given).play('0 discard NS');

test.each([
  ['0 step 2,0:W', 'not-adjacent'],
  ['0 step 0,0', 'not-adjacent'],
  ['0 step 0,1', 'no-such-space'],
  ['0 step 2,0:N', 'no-such-space'],
  ['0 step 2,0', 'which-space'],
  ['0 take', 'no-gold-here'],
])('"%s" is refused: %s', (entry, code) => {
  expect(walking({ tiles: { '1,0': 'EW', '2,0': 'E-W' } }).refusalOf(entry)).toBe(code);
});

test('a walk has three steps, and may double back onto other dwarfs', () => {
  const game = walking({ tiles: CORRIDOR }).play('0 step 1,0', '0 step 0,0', '0 step 1,0');
  expect(game.refusalOf('0 step 2,0')).toBe('no-steps-left');
});

test('a dotted line costs a step, and cannot be jumped', () => {
  const game = walking({ tiles: { '1,0': 'E-NS-W' } }).play('0 step 1,0:W');
  expect(game.legal(0)).toEqual(['end', 'step 0,0', 'step 1,0:N']);
  expect(game.play('0 step 1,0:S').position.dwarfs[0]).toBe('1,0:N');
});

test('the stubs of a dead end are not joined', () => {
  expect(
    walking({ tiles: { '1,0': 'E/W' } })
      .play('0 step 1,0:W')
      .legal(0),
  ).toEqual(['end', 'step 0,0']);
});

describe('a ladder', () => {
  const tiles = { '3,3': 'N-E+ladder', '-2,2': 'SW+ladder' };

  test('leads to every other face-up ladder, and not to a face-down goal that has one', () => {
    expect(walking({ tiles }).legal(0)).toEqual(['end', 'step -2,2', 'step 3,3:E']);
  });

  test('is climbed only from its own space', () => {
    expect(walking({ tiles, dwarfs: ['3,3:N', '0,0'] }).legal(0)).toEqual(['end', 'step 3,3:E']);
  });

  test('leads past a web to the card next door', () => {
    const game = scenario({ tiles: { '1,0': 'SW+ladder' }, hands: [['web']] }).play('0 web 0,0 E', '0 step 1,0');
    expect(game.told(1, 'stepped')).toMatchObject([{ to: '1,0', ladder: true }]);
  });
});

describe('a bridge', () => {
  const crossing = (seed) =>
    walking({ seed, tiles: { '1,0': 'E-.+bridge-W/N-.-S' }, hands: [['NS', 'rat', 'axe']] }).play('0 step 1,0:W');

  test('costs a card on its own space only, which only the owner sees', () => {
    const game = crossing('a');
    expect(game.position.hands[0]).toHaveLength(2);
    game.play('0 step 1,0:bridge');
    expect(game.told(0, 'saw-cards')).toMatchObject([{ how: 'lost', cards: [expect.stringMatching(/rat|axe/)] }]);
    expect(game.told(1, 'saw-cards')).toEqual([]);
    expect(game.told(1, 'lost-card')).toEqual([{ type: 'lost-card', seat: 0, to: 'bridge' }]);
  });

  test('takes any card of the hand', () => {
    const kept = 'abcdefgh'.split('').map((seed) => crossing(seed).play('0 step 1,0:bridge').position.hands[0][0]);
    expect(new Set(kept)).toEqual(new Set(['rat', 'axe']));
  });
});

test('a tunnel costs a gold each time, and is free to a dwarf with none', () => {
  const given = { tiles: { '1,0': 'NE-.+tunnel-SW' }, dwarfs: ['1,0:W', '0,0'] };
  const there = ['0 step 1,0:tunnel', '0 step 1,0:W', '0 step 1,0:tunnel'];
  expect(walking(given).play(...there).position.gold).toEqual([1, 3]);
  expect(walking({ ...given, gold: [0, 3] }).play(...there).position.gold).toEqual([0, 3]);
});

describe('a vein', () => {
  const given = { roles: FOUR, tiles: { '1,0': 'E-W+vein' }, dwarfs: ['1,0:W', '1,0:W', '0,0', '0,0'] };

  test('gets its gold when it is laid', () => {
    expect(scenario({ hands: [['E-W+vein']] }).play('0 lay E+vein-W 1,0').board.veins).toEqual(['1,0:E']);
  });

  test('pays once, for no step, and shows the taker to all for good', () => {
    const game = walking(given).play('0 take');
    expect(game.board.turn.steps).toBe(3);
    expect(game.refusalOf('0 take')).toBe('no-gold-here');
    expect(game.play('0 end').view(1).shared.dwarfs[0]).toMatchObject({ gold: 4, role: 'yellow' });
  });

  test('may be left alone', () => {
    expect(walking(given).play('0 end').board.dwarfs[0]).toMatchObject({ gold: 3, role: null });
  });

  test('by the rulebook pays the active dwarf at `end`, even unmoved', () => {
    const game = walking({ ...given, options: { vein: 'stop' } });
    expect(game.refusalOf('0 take')).toBe('vein-pays-at-end');
    expect(game.play('0 end').position.gold).toEqual([4, 3, 3, 3]);
    expect(game.board.dwarfs[0].role).toBe('yellow');
  });

  test('by the rulebook pays a paralysed dwarf too', () => {
    const tiles = { '1,0': 'EW+vein+hole' };
    const game = scenario({ tiles, options: { vein: 'stop' }, dwarfs: ['1,0', '0,0'], hands: [['lindworm']] });
    expect(game.play('0 lindworm 1,0', '0 end').position.gold).toEqual([4, 3]);
  });
});

describe('a face-down goal', () => {
  const enter = (goal, from, tiles = {}) =>
    walking({ goals: { ...GOALS, '4,4': goal }, tiles: { [from]: 'NESW', ...tiles }, dwarfs: [from, '0,0'] }).play(
      '0 step 4,4',
    );

  test.each([
    ['4,3', 'NE+ladder'],
    ['5,4', 'NE+ladder'],
    ['4,5', 'SW+ladder'],
    ['3,4', 'SW+ladder'],
  ])('entered from %s is turned to join that edge', (from, shape) => {
    expect(enter('ladder', from).board.tiles['4,4']).toBe(shape);
  });

  test('that joins both ways lies the way that matches more neighbours, else unturned', () => {
    expect(enter('vein', '4,3').board.tiles['4,4']).toBe('NES+vein');
    expect(enter('vein', '4,3', { '3,4': 'EW' }).board.tiles['4,4']).toBe('NSW+vein');
    expect(enter('vein', '4,3', { '5,4': 'NS' }).board.tiles['4,4']).toBe('NSW+vein');
    expect(enter('vein', '4,3', { '3,4': 'EW', '5,4': 'EW' }).board.tiles['4,4']).toBe('NES+vein');
  });

  test('may clash, and a path against its wall leads nowhere', () => {
    const game = enter('hole', '4,3', { '5,4': 'EW' }).play('0 end').pass(1).play('0 discard NS');
    expect(game.legal(0)).toEqual(['end', 'step 4,3']);
  });

  test('ends the walk, and leaves its gold to be taken', () => {
    expect(enter('vein', '4,3').legal(0)).toEqual(['end', 'take']);
  });

  test('is not entered through a wall or a web', () => {
    expect(walking({ tiles: { '4,3': 'EW' }, dwarfs: ['4,3', '0,0'] }).refusalOf('0 step 4,4')).toBe('not-adjacent');
    const game = scenario({ tiles: { '4,3': 'NS' }, dwarfs: ['4,3', '0,0'], hands: [['web']] }).play('0 web 4,3 S');
    expect(game.refusalOf('0 step 4,4')).toBe('web-in-the-way');
  });

  test('once face up is walked through like any card', () => {
    const game = enter('ladder', '4,3').play('0 end', '1 discard NS', '1 step 4,4', '1 step 4,3');
    expect(game.position.dwarfs).toEqual(['4,4', '4,3']);
  });
});

describe('a route', () => {
  const routeTo = (game, space) => game.routes(0).find(({ to }) => to === space);

  test('is the free one when there is one, even if it is longer', () => {
    const tiles = { '1,0': 'EW+bridge/NS', '2,0': 'NW', '2,-1': 'SW+ladder' };
    expect(routeTo(walking({ tiles }), '2,0')).toMatchObject({ steps: ['2,-1', '2,0'], price: { cards: 0, gold: 0 } });
    expect(routeTo(walking({ tiles: { '1,0': 'EW+bridge/NS', '2,0': 'NW' } }), '2,0').price.cards).toBe(1);
  });

  test('charges no more gold than the dwarf has', () => {
    const tiles = { '1,0': 'NE-.+tunnel-SW' };
    expect(routeTo(walking({ tiles }), '1,0:N').price.gold).toBe(1);
    expect(routeTo(walking({ tiles, gold: [0, 0] }), '1,0:N').price.gold).toBe(0);
  });

  test('stops at a creature and says who attacks', () => {
    const game = scenario({ tiles: DEN, hands: [['goblin']] }).play('0 goblin 2,0', '0 step 1,0', '0 halt');
    expect(game.routes(0)).toMatchObject([{ to: '1,0', ends: 'attack', attackers: ['goblin'], victims: [0] }]);
  });

  test('of a creature may come back to the dwarfs with whom it stands', () => {
    const game = scenario({ tiles: DEN, dwarfs: ['2,0', '0,0'], turn: 1, hands: [['goblin'], ['goblin']] });
    game.play('1 goblin 2,0', '1 end', '0 goblin 2,0');
    expect(routeTo(game, '2,0')).toMatchObject({ steps: ['1,0', '2,0'], victims: [0] });
  });
});
