import { describe, expect, test } from '@jest/globals';
import { reactor, WALKABLE, distance } from '../index.ts';
import { scenario } from './scenario.ts';

const DEEP = { scanRadius: 2 };

test('the sensors reveal a Saboteur within 3, through walls, after a step of either', () => {
  const game = scenario({ hexes: ['2,7', '7,7'] });
  expect(game.walk(0, '3,7').position.hidden[0]).toBe(true);
  expect(game.walk(0, '4,7').told(1, 'revealed')).toMatchObject([{ by: 'sensor', figure: { hex: '4,7', moved: 2 } }]);
  expect(game.walk(0, '3,7 2,7').position.hidden[0]).toBe(false);
  expect(scenario({ hexes: ['3,7', '7,7'], turn: 1 }).walk(1, '6,7').position.hidden[0]).toBe(false);
});

test('a hidden Saboteur cannot be attacked, and is revealed when it attacks', () => {
  const given = { hexes: ['2,8', '6,8'], facings: ['E', 'W'], hands: [['ember'], ['mortar']] };
  expect(scenario({ ...given, turn: 1 }).refusalOf('1 attack mortar 0')).toBe('no-target');
  const told = scenario(given).roll(0, 0).play('0 attack ember 1').told('spectator');
  expect(told.map(({ type }) => type)).toEqual(['revealed', 'attacked']);
});

test('a scan costs 4, has its centre within 8, and finds a Saboteur within 5 of it', () => {
  const hunt = () => scenario({ hexes: ['2,3', '10,9'], turn: 1 });
  expect([hunt().refusalOf('1 scan 1,9'), hunt().refusalOf('1 scan 2,9')]).toEqual(['scan-too-far', undefined]);
  expect(hunt().play('1 scan 8,3').position).toMatchObject({ hidden: [true, false], sp: [0, 1] });
  expect(hunt().play('1 scan 7,3').position.hidden[0]).toBe(false);
  expect(hunt().play('1 scan 7,3').refusalOf('1 scan 7,3')).toBe('nobody-to-find');
  expect(scenario({ turn: 0 }).refusalOf('0 scan 7,3')).toBe('no-scanner');
});

test.each([2, 5, 6])('a scan of radius %i reaches just so far', (scanRadius) => {
  const finds = (column) =>
    !scenario({ options: { scanRadius }, hexes: ['2,3', '7,7'], turn: 1 }).play(`1 scan ${column},3`).position
      .hidden[0];
  expect([finds(2 + scanRadius), finds(3 + scanRadius)]).toEqual([true, false]);
});

test('the options set what a scan and a plant cost', () => {
  const game = scenario({
    options: { ...DEEP, scanCost: 3, plantCost: 2 },
    hexes: ['3,10', '7,7'],
    hands: [['brace'], []],
  });
  expect(game.play('0 plant 4 brace').position.sp[0]).toBe(3);
  expect(game.play('0 end', '1 scan 10,3').position.sp[1]).toBe(2);
});

test('a reveal shows the charges, and the route comes only with the end', () => {
  const game = scenario({ hexes: ['4,10', '7,7'], hands: [['brace'], []] });
  game.play('0 step 3,10', '0 plant 4 brace', '0 end', '1 scan 3,9');
  expect(game.view(1).shared).toMatchObject({ charges: [{ reactor: 4 }], units: [{ trail: [] }, {}] });
  expect(reactor.shared(reactor.stop(game.state)).units[0].trail.map(({ hex }) => hex)).toEqual(['4,10', '3,10']);
});

describe('while the Saboteur is hidden', () => {
  const given = {
    options: DEEP,
    hexes: ['4,10', '7,7'],
    hands: [
      ['brace', 'overhaul', 'plating', 'sprint'],
      ['mortar', 'blink'],
    ],
  };
  const heard = (game) =>
    JSON.stringify([game.view(1), game.told(1), game.told('spectator'), reactor.timing(game.state), game.waiting]);

  test('no move of its turn changes anything that the others get, and every turn ends alike', () => {
    const idle = scenario(given);
    const busy = scenario({ ...given, sp: [12, 0] });
    for (const move of [
      'step 3,10',
      'plant 4 brace',
      'face W',
      'play overhaul',
      'play plating',
      'play sprint',
      'step 2,9',
    ]) {
      expect(heard(busy.play(`0 ${move}`))).toBe(heard(idle));
    }
    expect(heard(busy.play(`0 end ${busy.position.hands[0][0]}`))).toBe(heard(idle.play('0 end')));
  });

  test("the Defender's moves and refusals are the same wherever it is", () => {
    const probes = [
      ...['step', 'play blink'].flatMap((verb) => WALKABLE.map((hex) => `1 ${verb} ${hex}`)),
      '1 attack mortar 0',
      '1 detonate',
    ].map((entry) => reactor.parseMove(entry.slice(2)));
    const answers = WALKABLE.filter((hex, index) => distance(hex, '7,7') > 3 && index % 2 === 0).map((hex) => {
      const game = scenario({ ...given, hexes: [hex, '7,7'], turn: 1 });
      return JSON.stringify([game.legal(1), probes.map((move) => reactor.apply(game.state, 1, move, {}).message)]);
    });
    expect([answers.length > 20, new Set(answers).size]).toEqual([true, 1]);
  });
});
