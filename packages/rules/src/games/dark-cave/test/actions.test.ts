import { describe, expect, test } from '@jest/globals';
import { CORRIDOR, DEN, FOUR, scenario } from './scenario.ts';

describe('peek', () => {
  const table = () => scenario({ roles: FOUR, tiles: DEN, dwarfs: ['0,0', '0,0', '0,0', 'out'], hands: [['peek']] });

  test('shows a goal to the player alone, and to all what was looked at', () => {
    const game = table().play('0 peek 4,4');
    expect([game.view(0).own.goals, game.view(1).own.goals]).toEqual([{ '4,4': 'exit' }, {}]);
    expect([game.told(0, 'saw-goal').length, game.told(1, 'saw-goal').length]).toEqual([1, 0]);
    expect(game.view(1).shared).toMatchObject({ peeks: [{ by: 0, at: '4,4' }], goals: { '4,4': null } });
  });

  test('shows a clan card to the player alone', () => {
    const game = table().play('0 peek 1');
    expect([game.view(0).own.roles[1], game.view(2).own.roles[1]]).toEqual(['yellow-saboteur', null]);
    expect(game.told(1, 'saw-role')).toEqual([]);
    expect(game.board.dwarfs[1].role).toBeNull();
  });

  test.each([
    ['0 peek 0', 'own-seat'],
    ['0 peek 3', 'role-already-shown'],
    ['0 peek 4', 'no-such-seat'],
    ['0 peek 1,0', 'not-a-hidden-goal'],
  ])('"%s" is refused: %s', (entry, code) => {
    expect(table().refusalOf(entry)).toBe(code);
  });
});

describe('swap', () => {
  test('is not played on oneself', () => {
    expect(scenario({ hands: [['swap']] }).refusalOf('0 swap 0')).toBe('own-seat');
  });

  test('brings a seat with no cards back into play, and may leave the player with none', () => {
    const game = scenario({ hands: [['swap', 'rat'], []], deck: ['web'] }).play('0 swap 1', '0 end');
    expect(game.position.hands).toEqual([[], ['rat', 'web']]);
    expect(game.waiting).toEqual([1]);
  });

  test('may be played on a seat that is out, and shows the hands to the two alone', () => {
    const game = scenario({ roles: FOUR, dwarfs: ['0,0', 'out', '0,0', '0,0'], hands: [['swap', 'rat'], ['axe']] });
    game.play('0 swap 1');
    const seen = [0, 1, 2].map((seat) => game.told(seat, 'saw-cards').flatMap(({ cards }) => cards));
    expect(seen).toEqual([['axe'], ['rat'], []]);
  });

  test("leaves the other seat's draw alone when the player then owes a card", () => {
    const game = scenario({ tiles: { '1,0': 'EW+bridge/NS' }, hands: [['swap'], []] });
    expect(game.play('0 swap 1', '0 step 1,0:bridge', '0 end').position.hands).toEqual([[], ['NS']]);
  });
});

describe('rockfall', () => {
  test.each([
    ['0 rockfall 0,0', 'fixed-card'],
    ['0 rockfall 4,4', 'fixed-card'],
    ['0 rockfall 3,0', 'no-card-there'],
    ['0 rockfall 1,0', 'card-occupied'],
  ])('"%s" is refused: %s', (entry, code) => {
    const game = scenario({ tiles: { '1,0': 'E/W' }, dwarfs: ['1,0:E', '1,0:E'], hands: [['rockfall']] });
    expect(game.refusalOf(entry)).toBe(code);
  });

  test('spares a card with a creature, and a goal that is face up', () => {
    const tiles = { ...DEN, '4,-3': 'NS' };
    const game = scenario({ tiles, dwarfs: ['4,-3', '0,0'], hands: [['rat'], ['rockfall']] });
    game.play('0 rat 2,0', '0 halt', '0 step 4,-4', '0 end');
    expect(['1 rockfall 2,0', '1 rockfall 4,-4'].map(game.refusalOf)).toEqual(['card-occupied', 'fixed-card']);
  });

  test('takes the card and its gold', () => {
    const game = scenario({ tiles: { '1,0': 'E-W+vein' }, hands: [['rockfall']] }).play('0 rockfall 1,0');
    expect([game.position.tiles, game.board.veins]).toEqual([{}, []]);
  });

  test.each([
    ['faces an empty cell', { '1,0': 'EW' }, '1,0 E', '1,0', []],
    ['faces a face-down goal', { '4,3': 'NS' }, '4,3 S', '4,3', []],
    ['faces a wall', { '1,0': 'EW', '2,0': 'NS' }, '1,0 E', '1,0', []],
    [
      "is another card's open end, against the fallen card's wall",
      { '1,0': 'EW', '2,0': 'NS' },
      '1,0 E',
      '2,0',
      ['1,0 E'],
    ],
    ['is on a join', { '1,0': 'EW', '2,0': 'EW' }, '1,0 E', '1,0', ['1,0 E']],
  ])('and a web that %s', (_, tiles, web, cell, left) => {
    const game = scenario({ tiles, hands: [['web'], ['rockfall']] }).play(
      `0 web ${web}`,
      '0 end',
      `1 rockfall ${cell}`,
    );
    expect(Object.keys(game.board.webs)).toEqual(left);
  });
});

describe('web', () => {
  test.each([
    ['0 web 1,0 N', 'edge-closed'],
    ['0 web 3,0 W', 'no-card-there'],
    ['0 web 4,4 N', 'no-card-there'],
  ])('"%s" is refused: %s', (entry, code) => {
    expect(scenario({ tiles: DEN, hands: [['web']] }).refusalOf(entry)).toBe(code);
  });

  test('is listed once for a join, and is one to a place', () => {
    const game = scenario({ tiles: { '1,0': 'EW' }, hands: [['web'], ['web']] });
    const webs = ['web 0,0 E', 'web 0,0 N', 'web 0,0 S', 'web 0,0 W', 'web 1,0 E'];
    expect(game.legal(0)).toEqual(['discard web', ...webs]);
    expect(game.play('0 web 1,0 W', '0 end').refusalOf('1 web 0,0 E')).toBe('web-already-there');
  });

  test('lets a card be laid against it, and bars the way from both sides', () => {
    const game = scenario({ hands: [['web'], ['EW']] }).play('0 web 0,0 E', '0 end', '1 lay EW 1,0');
    expect(game.refusalOf('1 step 1,0')).toBe('web-in-the-way');
    const back = scenario({ tiles: DEN, dwarfs: ['1,0', '0,0'], hands: [['web']] }).play('0 web 0,0 E');
    expect(back.refusalOf('0 step 0,0')).toBe('web-in-the-way');
  });
});

describe('boots and axes', () => {
  test('boots may be given away, and last', () => {
    const game = scenario({ tiles: CORRIDOR, hands: [['boots']] }).play('0 boots 1');
    expect(game.board.turn.steps).toBe(3);
    expect(game.play('0 end').pass(1, 0).play('1 discard NS').board.turn.steps).toBe(4);
  });

  test('a seat has one pair of boots, and any number of axes', () => {
    const game = scenario({ tools: [['boots', 'axe'], []], hands: [['boots', 'axe']] });
    expect(game.refusalOf('0 boots 0')).toBe('has-boots');
    expect(game.play('0 axe 0').position.tools[0]).toEqual(['boots', 'axe', 'axe']);
  });

  test('a seat that is out is given neither', () => {
    const game = scenario({ roles: FOUR, dwarfs: ['0,0', 'out', '0,0', '0,0'], hands: [['boots', 'axe']] });
    expect(['0 boots 1', '0 axe 1'].map(game.refusalOf)).toEqual(['seat-is-out', 'seat-is-out']);
  });
});

describe('cut', () => {
  const webbed = (given) =>
    scenario({
      tiles: CORRIDOR,
      turn: 1,
      hands: [
        ['axe', 'NS', 'NS'],
        ['web', 'NS'],
      ],
      ...given,
    }).play('1 web 1,0 E', '1 end');

  test('spends an axe for each point of the web, costs no step and is named from either card', () => {
    const game = webbed({ tools: [['axe'], []] }).play('0 axe 0', '0 step 1,0', '0 cut 1,0 E', '0 cut 2,0 W');
    expect(game.play('0 step 2,0', '0 step 3,0').position).toMatchObject({ tools: [[], []], dwarfs: ['3,0', '0,0'] });
  });

  test('needs a web, a space that touches it and an axe', () => {
    const game = webbed().play('0 discard NS');
    expect(['0 cut 0,0 E', '0 cut 1,0 E'].map(game.refusalOf)).toEqual(['no-web-there', 'web-out-of-reach']);
    expect(game.play('0 step 1,0').refusalOf('0 cut 1,0 E')).toBe('no-axe');
  });

  test('does not reach across a dotted line', () => {
    const game = webbed({ tiles: { '1,0': 'E-W' } }).play('0 axe 0', '0 step 1,0:W');
    expect(game.refusalOf('0 cut 1,0 E')).toBe('web-out-of-reach');
  });

  test('stays open when no step is left', () => {
    const game = webbed().play('0 axe 0', '0 step 1,0', '0 step 0,0', '0 step 1,0');
    expect(game.legal(0)).toEqual(['cut 1,0 E', 'end']);
  });

  test('by the rulebook a fresh axe serves only once its turn has ended, and an old one serves at once', () => {
    const game = webbed({ options: { freshAxe: false }, tools: [['axe'], []] });
    game.play('0 axe 0', '0 step 1,0', '0 cut 1,0 E');
    expect(game.refusalOf('0 cut 1,0 E')).toBe('axe-too-fresh');

    const later = webbed({ options: { freshAxe: false } })
      .play('0 axe 0', '0 step 1,0', '0 end')
      .pass(1);
    expect(later.play('0 discard NS', '0 cut 1,0 E').board.webs).toEqual({});
  });
});
