import { describe, expect, test } from '@jest/globals';
import { CORRIDOR, DEN, FOUR, scenario } from './scenario.ts';

describe('a creature', () => {
  test.each([
    ['rat', 3],
    ['lindworm', 4],
    ['goblin', 5],
  ])('the %s has %i steps, boots or no boots, and then the dwarf walks', (creature, steps) => {
    const tiles = { ...CORRIDOR, '1,0': 'EW+hole' };
    const game = scenario({ tiles, tools: [['boots'], []], hands: [[creature]] }).play(`0 ${creature} 1,0`);
    game.play(...Array.from({ length: steps }, (_, step) => `0 step ${step + 2},0`));
    expect(game.board.creatures[creature].space).toBe(`${steps + 1},0`);
    expect(game.board.turn).toMatchObject({ phase: 'walk', steps: 4 });
  });

  test('comes out of the space with the hole, and never a face-down goal', () => {
    const game = scenario({ tiles: { '1,0': 'N+hole-W' }, hands: [['rat']] });
    expect(game.legal(0)).toEqual(['discard rat', 'rat 1,0:N']);
    expect(['0 rat 1,0:W', '0 rat 4,-4'].map(game.refusalOf)).toEqual(['not-a-hole', 'not-a-hole']);
  });

  test('must halt before anything else is done', () => {
    const game = scenario({ tiles: DEN, hands: [['rat']] }).play('0 rat 2,0');
    expect(game.refusalOf('0 end')).toBe('creature-first');
    expect(game.play('0 halt').legal(0)).toEqual(['end', 'step 1,0']);
  });

  test('uses ladders, bridges and tunnels for nothing, and leaves a vein alone', () => {
    const tiles = { '3,3': 'SW+ladder+hole', '1,0': 'EW+bridge/NS', '2,0': 'W+vein-.+tunnel-E', '9,9': 'NS' };
    const game = scenario({ tiles, dwarfs: ['9,9', '9,9'], hands: [['goblin', 'NS']] });
    game.play('0 goblin 3,3', '0 step 0,0', '0 step 1,0:bridge', '0 step 2,0:W', '0 step 2,0:tunnel');
    expect(game.position).toMatchObject({ gold: [3, 3], hands: [['NS'], ['NS', 'NS', 'NS']] });
    expect(game.board.veins).toEqual(['2,0:W']);
  });

  test('cannot pass a web or enter a face-down goal', () => {
    const tiles = { '4,3': 'NS+hole', '4,2': 'NS' };
    const game = scenario({ tiles, hands: [['web'], ['rat']] }).play('0 web 4,3 N', '0 end', '1 rat 4,3');
    expect(['1 step 4,2', '1 step 4,4'].map(game.refusalOf)).toEqual(['web-in-the-way', 'goal-barred']);
    expect(game.legal(1)).toEqual(['halt']);
  });

  test('summoned onto dwarfs attacks them at once', () => {
    const game = scenario({ tiles: DEN, dwarfs: ['0,0', '2,0'], hands: [['goblin']] }).play('0 goblin 2,0');
    expect([game.position.gold, game.board.turn.phase]).toEqual([[3, 2], 'walk']);
  });

  test('attacks one space, and not the rest of its card', () => {
    const game = scenario({ tiles: { '1,0': 'E+hole-W' }, dwarfs: ['0,0', '1,0:W'], hands: [['goblin']] });
    expect(game.play('0 goblin 1,0:E').position.gold).toEqual([3, 3]);
  });

  test('can be played by a seat that is out, and does not harm it', () => {
    const game = scenario({ roles: FOUR, tiles: DEN, dwarfs: ['out', '2,0', '0,0', '0,0'], hands: [['goblin']] });
    expect(game.play('0 goblin 2,0').position.gold).toEqual([3, 2, 3, 3]);
  });

  test("leaves at its owner's next upkeep", () => {
    const game = scenario({ tiles: DEN, hands: [['rat']] }).play('0 rat 2,0', '0 halt', '0 end');
    expect(game.board.creatures).toEqual({ rat: { owner: 0, space: '2,0' } });
    expect(game.pass(1).board.creatures).toEqual({});
  });

  test("is taken over where it stands, and then stays until its new owner's upkeep", () => {
    const game = scenario({ tiles: DEN, hands: [['rat'], ['rat']] }).play('0 rat 2,0', '0 step 1,0', '0 halt', '0 end');
    expect(game.refusalOf('1 rat 2,0')).toBe('creature-elsewhere');
    expect(game.play('1 rat 1,0', '1 halt', '1 end').board.creatures).toEqual({ rat: { owner: 1, space: '1,0' } });
    expect(game.pass(0).board.creatures).toEqual({});
  });

  test('taken over among dwarfs does not attack them by staying, nor when they walk off', () => {
    const game = scenario({ tiles: DEN, dwarfs: ['0,0', '2,0'], hands: [['goblin'], ['goblin']] });
    game.play('0 goblin 2,0', '0 end', '1 goblin 2,0', '1 halt', '1 step 1,0');
    expect(game.position.gold).toEqual([3, 2]);
  });

  test('attacks only the dwarf who walks in, its owner too', () => {
    const game = scenario({ tiles: DEN, dwarfs: ['1,0', '2,0'], hands: [['goblin']] });
    expect(game.play('0 goblin 2,0', '0 step 2,0').position.gold).toEqual([2, 2]);
    expect(game.refusalOf('0 step 1,0')).toBe('no-steps-left');
  });
});

describe('harm', () => {
  const bitten = (given) =>
    scenario({ tiles: DEN, dwarfs: ['0,0', '2,0'], hands: [['lindworm', 'NS']], ...given }).play(
      '0 lindworm 2,0',
      '0 end',
    );

  test('a goblin takes nothing from a dwarf with no gold', () => {
    const game = scenario({ tiles: DEN, dwarfs: ['0,0', '2,0'], gold: [3, 0], hands: [['goblin']] });
    expect(game.play('0 goblin 2,0').position.gold).toEqual([3, 0]);
  });

  test("a rat's catch is seen by its victim alone", () => {
    const game = scenario({ tiles: DEN, dwarfs: ['0,0', '2,0'], hands: [['rat'], ['axe']] }).play('0 rat 2,0');
    expect([game.told(0, 'saw-cards'), game.told(1, 'saw-cards')]).toMatchObject([[], [{ cards: ['axe'] }]]);
  });

  test('a bite costs one turn and no more', () => {
    const game = bitten().pass(0).play('1 discard NS');
    expect(game.legal(1)).toEqual(['end', 'step 1,0']);
  });

  test('a second bite before the victim stands up adds nothing', () => {
    const dwarfs = ['0,0', '0,0', '2,0', '0,0'];
    const game = scenario({ roles: FOUR, tiles: DEN, dwarfs, hands: [['lindworm'], ['lindworm']] });
    game.play('0 lindworm 2,0', '0 end', '1 lindworm 2,0', '1 step 1,0', '1 step 2,0', '1 end');
    expect(game.pass(3, 0, 1).waiting).toEqual([2]);
  });

  test('a dwarf bitten in its own turn stops now, still draws, and loses its next turn', () => {
    const game = scenario({ tiles: DEN, dwarfs: ['2,0', '0,0'], hands: [['lindworm']] }).play('0 lindworm 2,0');
    expect(game.refusalOf('0 step 1,0')).toBe('paralysed');
    expect(game.play('0 end').pass(1).waiting).toEqual([1]);
    expect(game.position.hands[0]).toEqual(['NS']);
  });

  test('when every dwarf is bitten, each loses one turn and play goes on', () => {
    expect(bitten({ dwarfs: ['2,0', '2,0'] }).waiting).toEqual([1]);
  });

  test('by the rulebook the victim plays and draws, may move a creature, and cannot step, take or cut', () => {
    const given = { options: { lindworm: 'move' }, tiles: { ...DEN, '2,0': 'NEW+hole+vein' }, tools: [[], []] };
    const game = bitten({ ...given, hands: [['lindworm'], ['rat']] }).play('1 rat 2,0');
    expect(['1 step 1,0', '1 take', '1 cut 2,0 N'].map(game.refusalOf)).toEqual(Array(3).fill('paralysed'));

    const tiles = { ...DEN, '2,-1': 'NS+hole', '2,-2': 'NS' };
    const mover = bitten({ ...given, tiles, hands: [['lindworm'], ['rat']] }).play(
      '1 rat 2,-1',
      '1 step 2,-2',
      '1 halt',
    );
    expect(mover.play('1 end').pass(0).play('1 discard NS').legal(1)).toContain('step 1,0');
  });
});

describe('an axe against a creature', () => {
  const ambush = () =>
    scenario({
      roles: FOUR,
      tiles: DEN,
      turn: 2,
      dwarfs: ['2,0', '2,0', '0,0', '2,0'],
      tools: [[], ['axe'], ['axe'], ['axe']],
      hands: [undefined, undefined, ['goblin']],
    }).play('2 goblin 2,0');

  test('is asked of each victim who has one, in seat order from the active seat, and nothing else goes on', () => {
    const game = ambush();
    expect([game.waiting, game.legal(3)]).toEqual([[3], ['defend', 'endure']]);
    expect(['2 end', '1 defend', '3 end'].map(game.refusalOf)).toEqual([
      'not-your-turn',
      'not-your-turn',
      'answer-first',
    ]);
    expect(game.play('3 endure').waiting).toEqual([1]);
  });

  test('saves everyone, those who endured too, and removes the creature', () => {
    const game = ambush().play('3 endure', '1 defend');
    expect(game.position).toMatchObject({ gold: [3, 3, 3, 3], tools: [[], [], ['axe'], ['axe']] });
    expect([game.board.creatures, game.waiting, game.board.turn.steps]).toEqual([{}, [2], 3]);
  });

  test('is kept by all who endure, and all are harmed', () => {
    const game = ambush().play('3 endure', '1 endure');
    expect(game.position).toMatchObject({ gold: [2, 2, 3, 2], tools: [[], ['axe'], ['axe'], ['axe']] });
  });

  const threeInTheDen = (given) =>
    scenario({
      roles: FOUR,
      tiles: DEN,
      dwarfs: ['0,0', '0,0', '0,0', '1,0'],
      ...given,
      hands: [['goblin'], ['rat'], ['lindworm']],
    })
      .play('0 goblin 2,0', '0 halt', '0 end')
      .play('1 rat 2,0', '1 halt', '1 end')
      .play('2 lindworm 2,0', '2 halt', '2 end');

  test('answers one of several, which attack as rat, lindworm, goblin; the walk is over all the same', () => {
    const game = threeInTheDen({ tools: [[], [], [], ['axe']] }).play('3 discard NS', '3 step 2,0', '3 defend');
    expect(game.told(0, 'attacked').map(({ creature }) => creature)).toEqual(['rat', 'lindworm', 'goblin']);
    expect(game.board.dwarfs[3]).toMatchObject({ gold: 2, paralysed: true });
    expect(game.position.hands[3]).toHaveLength(2);
  });

  test('can be swung by a paralysed dwarf', () => {
    const game = threeInTheDen({ tools: [[], [], [], ['axe']] });
    game.play('3 discard NS', '3 step 2,0', '3 endure', '3 endure', '3 defend');
    expect(game.board.dwarfs[3]).toMatchObject({ gold: 3, paralysed: true, tools: [] });
  });

  test('does not give the walk back', () => {
    const game = scenario({ tiles: DEN, dwarfs: ['1,0', '0,0'], tools: [['axe'], []], hands: [['rat']] });
    expect(game.play('0 rat 2,0', '0 halt', '0 step 2,0', '0 defend').legal(0)).toEqual(['end']);
  });

  test.each([
    [true, ['defend', 'endure']],
    [false, ['end']],
  ])('that was played in this turn is asked for if freshAxe is %s', (freshAxe, legal) => {
    const game = scenario({ options: { freshAxe }, tiles: DEN, dwarfs: ['0,0', '1,0'], hands: [['rat'], ['axe']] });
    expect(game.play('0 rat 2,0', '0 halt', '0 end', '1 axe 1', '1 step 2,0').legal(1)).toEqual(legal);
  });
});
