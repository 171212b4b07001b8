import { describe, expect, test } from '@jest/globals';
import { seededChance } from '../../../index.ts';
import { distance, reactor, WALKABLE } from '../index.ts';
import { scenario } from './scenario.ts';

const MOTION = { sensors: 'motion', scanRadius: 2 };
const isHidden = (game, seat = 0) => game.position.hidden[seat];

test('a match that names no sensors has those that sweep, and Solo is lost only by death', () => {
  expect(reactor.options.parse({})).toMatchObject({ sensors: 'sweep', soloGoal: 'survive' });
  expect(() => scenario({ hexes: ['4,8', '7,8'] })).toThrow('nobody is hidden on 4,8');
  expect(() => scenario({ options: MOTION, hexes: ['6,8', '7,8'] })).toThrow('nobody is hidden on 6,8');
});

test("the seeker's step finds a Casket only next to it", () => {
  const game = scenario({ options: MOTION, hexes: ['3,8', '7,8'], turn: 1 });
  expect(isHidden(game.walk(1, '6,8 5,8'))).toBe(true);
  expect(game.walk(1, '4,8').told(1, 'revealed')).toMatchObject([{ by: 'sensor', figure: { hex: '3,8' } }]);
});

describe('a Casket within the sensors', () => {
  const near = (post, hands = [['brace', 'plating', 'blink'], []]) =>
    scenario({ options: MOTION, hexes: ['3,9', post], hands, sp: [9, 0] });

  test('may turn, play cards and plant unseen', () => {
    const game = scenario({ options: MOTION, hexes: ['3,10', '4,9'], hands: [['brace', 'plating'], []] }).play(
      '0 face E',
      '0 play plating',
      '0 plant 4 brace',
      '0 end',
    );
    expect([isHidden(game), game.told(1).map(({ type }) => type)]).toEqual([true, ['turn-began', 'refilled']]);
  });

  test('is found by any move that ends within them, and not by one that leaves them', () => {
    expect(isHidden(near('5,9').walk(0, '2,9'))).toBe(false);
    expect(isHidden(near('6,9').walk(0, '2,9'))).toBe(true);
    expect(isHidden(near('5,9').play('0 play blink 2,6'))).toBe(true);
    expect(isHidden(near('5,9').play('0 play blink 4,7'))).toBe(false);
  });

  test("is not given away by its partner's steps", () => {
    const game = scenario({ options: { ...MOTION, variant: 'two-saboteurs' }, hexes: ['3,8', '9,8', '5,8'] });
    expect(game.play('0 end').walk(1, '8,8').position.hidden).toEqual([true, false, false]);
  });
});

describe('a teleport of the seeker', () => {
  const hands = [[], ['blink', 'mortar']];

  test('onto a hidden Casket finds it, and comes down beside it', () => {
    const game = scenario({ options: MOTION, hexes: ['3,8', '6,8'], hands, turn: 1 }).play('1 play blink 3,8');
    expect(game.position).toMatchObject({ hexes: ['3,8', '4,8'], hidden: [false, false], moved: [0, 2] });
  });

  test('never shares a hex, and finds whoever was in its way', () => {
    const options = { ...MOTION, variant: 'two-saboteurs' };
    const game = scenario({ options, hexes: ['3,8', '4,8', '6,8'], hands: [[], ...hands], turn: 2 });
    const { hexes, hidden } = game.play('2 play blink 3,8').position;
    expect([new Set(hexes).size, distance(hexes[2], '3,8'), hidden]).toEqual([3, 1, [false, false, false]]);
  });

  test('is offered and refused alike wherever the Casket hides, as are steps, attacks and scans', () => {
    const probes = [
      ...['step', 'play blink', 'scan'].flatMap((verb) => WALKABLE.map((hex) => `${verb} ${hex}`)),
      'attack mortar 0',
    ].map((text) => reactor.parseMove(text));
    const hideouts = WALKABLE.filter((hex) => distance(hex, '6,8') > 1 && distance(hex, '6,8') <= 4);
    const answers = hideouts.map((hex) => {
      const game = scenario({ options: MOTION, hexes: [hex, '6,8'], hands, turn: 1 });
      const refusals = probes.map((move) => reactor.apply(game.state, 1, move, {}).message);
      return JSON.stringify([game.view(1), game.legal(1), refusals]);
    });
    expect([answers.length > 20, new Set(answers).size]).toEqual([true, 1]);
  });
});

test.each([
  ['motion', 2],
  ['sweep', 4],
])('under %s, a scrambled or imagined Casket comes as near as %i, and no nearer', (sensors, nearest) => {
  const [game, chance] = [scenario({ options: { sensors }, hexes: ['3,3', '6,8'] }), seededChance('near')];
  for (const deal of [() => reactor.scramble(game.state, 1, chance), () => reactor.imagine(game.view(1), chance)]) {
    const distances = Array.from({ length: 100 }, () => distance(deal().caskets[0].body.hex, '6,8'));
    expect(Math.min(...distances)).toBe(nearest);
  }
});

test.each([
  ['duel', 'motion', [16, 32]],
  ['time-bomb', 'motion', [24, 32]],
  ['two-saboteurs', 'motion', [32, 32, 32]],
  ['reversed', 'motion', [32, 32]],
  ['solo', 'motion', [32]],
  ['duel', 'sweep', [32, 32]],
  ['time-bomb', 'sweep', [32, 32]],
])('in %s under %s, Dwarves begin with %j hit points', (variant, sensors, hp) => {
  const game = scenario({ options: { variant, sensors, firstSeat: 'saboteur' } });
  game.play(...hp.map((_, seat) => `${seat} pick dwarves`));
  expect(game.position.hp.slice(0, hp.length)).toEqual(hp);
  expect(game.view(0).own.lost).toHaveLength(32 - hp[0]);
});

test('the Defender has one more SP against two saboteurs, and only under motion', () => {
  const spIn = (variant, sensors, turn) => scenario({ options: { variant, sensors }, turn }).position.sp[turn];
  // The third Casket of a scenario is an Elf, with 6 SP of its own, and the first two have 5.
  expect([spIn('two-saboteurs', 'motion', 2), spIn('two-saboteurs', 'sweep', 2)]).toEqual([7, 6]);
  expect([spIn('two-saboteurs', 'motion', 1), spIn('duel', 'motion', 1)]).toEqual([5, 5]);
});

test('everyone is shown when and how a Casket was revealed', () => {
  const game = scenario({ options: MOTION, hexes: ['3,8', '7,8'], round: 4, turn: 1 });
  expect(game.view(1).shared.units[0].revealed).toBeNull();
  expect(game.play('1 scan 3,8').view(1).shared.units[0].revealed).toEqual({ round: 4, by: 'scan' });
});

describe("Solo with the scenario's own goal", () => {
  const solo = (soloGoal, given) => scenario({ options: { ...MOTION, variant: 'solo', soloGoal }, ...given });

  test('is lost by a step into the sensors, which otherwise only begins the chase', () => {
    const stepped = (goal) => solo(goal, { hexes: ['3,8', '7,8'] }).walk(0, '4,8').state.ending;
    expect([stepped('uncaught'), stepped('survive')]).toEqual([
      { cause: 'caught', winner: 'defender', perfect: false },
      null,
    ]);
  });

  test("is lost to the patrol's scan", () => {
    expect(solo('uncaught', { hexes: ['3,3', '9,4'], round: 2 }).play('0 end').state.ending.cause).toBe('caught');
  });

  test('goes on after the Saboteur shows itself, until the patrol is upon it', () => {
    const game = solo('uncaught', { hexes: ['3,8', '7,8'], facings: ['E', 'W'], hands: [['ember'], []] });
    expect([isHidden(game.play('0 attack ember 1')), game.state.ending]).toEqual([false, null]);
    expect(game.play('0 end').state.ending.cause).toBe('caught');
  });

  test('is won by the third reactor', () => {
    expect(solo('uncaught', { charges: [1, 2, 4] }).play('0 detonate').state.ending).toEqual({
      cause: 'destroyed',
      winner: 'saboteur',
      perfect: true,
    });
  });
});
