import { describe, expect, test } from '@jest/globals';
import { distanceToReactor, patrolGoal } from '../index.ts';
import { scenario, SIX } from './scenario.ts';

const variant = (name) => (given) =>
  scenario({ ...given, options: { variant: name, scanRadius: 2, ...given?.options } });
const never = () => false;

describe('Solo', () => {
  const solo = variant('solo');

  test('the player picks a faction and a start, and the patrol needs no seat', () => {
    const game = solo().play('0 pick elves', '0 start 7,12 NE', '0 end');
    expect([game.waiting, game.position.round]).toEqual([[0], 2]);
  });

  test('the patrol heads for each reactor for two rounds, and scans there in the second', () => {
    expect([1, 2, 3, 4, 9, 10, 11].map(patrolGoal)).toEqual([1, 1, 2, 2, 5, 5, 1]);
    const game = solo({ hexes: ['7,12', '7,7'] });
    expect(game.play('0 end').told(0, 'scanned')).toEqual([]);
    expect(distanceToReactor(game.position.hexes[1], 1)).toBeLessThan(distanceToReactor('7,7', 1));
    game.idleUntil(({ round }) => round === 7);
    expect(game.told(0, 'scanned').map(({ hex }, index) => distanceToReactor(hex, index + 1))).toEqual([0, 0, 0]);
  });

  test('out of reach, it scans at the nearest legal centre', () => {
    const [{ hex }] = solo({ hexes: ['6,12', '10,10'], round: 2 })
      .play('0 end')
      .told(0, 'scanned');
    expect(distanceToReactor(hex, 1)).toBe(3);
  });

  test('it chases and attacks a revealed Saboteur, who may react, and then it goes on', () => {
    const hands = [['martyr'], ['hammer', 'hammer']];
    const game = solo({ hexes: ['4,8', '6,8'], facings: ['E', 'W'], hidden: [false, false], hands });
    expect([game.play('0 end').position.hexes[1], game.legal(0)]).toEqual(['5,8', ['react martyr', 'pass']]);
    expect(game.play('0 react martyr', '0 pass').position).toMatchObject({ round: 2, turn: 0 });
  });

  test('three reactors win at once, and perfectly if the Saboteur was hidden until the blast', () => {
    const blast = (given) => solo({ charges: [1, 2, 4], ...given }).play('0 detonate');
    expect(blast({}).state.ending).toEqual({ cause: 'destroyed', winner: 'saboteur', perfect: true });
    expect(blast({ hidden: [false, false] }).state.ending.perfect).toBe(false);
    expect(blast({ hp: [8, 30] }).outcome).toEqual({ winners: [], scores: { saboteur: 0, defender: 1 } });
  });
});

describe('Reversed roles', () => {
  const reversed = variant('reversed');

  test('the two trade start rules and turn order', () => {
    const game = reversed().play('0 side saboteur', '0 pick elves', '1 pick church', '0 start 7,7 E', '1 start 6,12 E');
    expect(game.position).toMatchObject({ turn: 1, hidden: [false, true] });
  });

  test('nobody plants, and only the Saboteur scans', () => {
    const game = reversed({ hexes: ['7,7', '3,10'], hands: [SIX('brace'), SIX('brace')] });
    expect([game.refusalOf('1 plant 4 brace'), game.refusalOf('1 scan 7,7')]).toEqual(['no-explosives', 'no-scanner']);
    expect(game.play('1 end').refusalOf('0 plant 3 brace')).toBe('no-explosives');
  });

  test('the Saboteur wins by finding the Defender, who wins by staying unfound for ten rounds', () => {
    expect(reversed({ turn: 0 }).play('0 scan 3,9').outcome.winners).toEqual([0]);
    expect(reversed({ turn: 0 }).walk(0, '7,8 6,9').outcome.winners).toEqual([0]);
    const game = reversed({ round: 1 }).idleUntil(never);
    expect([game.state.round, game.state.turn, game.outcome.winners]).toEqual([10, 0, [1]]);
  });
});

test('Time bomb: plants only up to round 6, and the detonation in round 7 exactly', () => {
  const given = { hexes: ['3,10', '7,7'], hands: [['brace'], []], charges: [1] };
  const refusals = (move) => [6, 7, 8].map((round) => variant('time-bomb')({ ...given, round }).refusalOf(move));
  expect(refusals('0 plant 4 brace')).toEqual([undefined, 'too-late-to-plant', 'too-late-to-plant']);
  expect(refusals('0 detonate')).toEqual(['not-zero-hour', undefined, 'not-zero-hour']);
});

describe('Two saboteurs', () => {
  const two = variant('two-saboteurs');
  const APART = { hexes: ['3,10', '10,10', '7,7'], hands: [SIX('brace'), SIX('brace'), SIX('brace')] };

  test('they see each other, start apart, and both move before the Defender', () => {
    const game = two().play('0 side defender', '0 pick elves', '1 pick church', '2 pick church', '2 start 4,10 E');
    expect([game.refusalOf('1 start 4,10 E'), game.view(1).own.team[2].figure.hex]).toEqual(['not-a-start', '4,10']);
    expect(game.view(0).own.team[2]).toBeNull();
    game.play('1 start 7,11 E', '0 start 7,7 E').idleUntil(({ round }) => round === 2);
    expect(game.told(0, 'turn-began').map(({ seat }) => seat)).toEqual([1, 2, 0, 1]);
  });

  test('they are revealed separately, and the Defender wins by catching both', () => {
    const game = two({ ...APART, turn: 2 }).play('2 scan 3,9');
    expect([game.position.hidden, game.outcome]).toEqual([[false, true, false], undefined]);
    expect(game.play('2 end', '0 end', '1 end', '2 scan 10,9').outcome.winners).toEqual([2]);
  });

  test('they share charges, and a blast reveals only the one who sets it off', () => {
    const game = two({ ...APART, hp: [20, 20, 20] }).play('0 plant 4 brace', '0 end', '1 detonate');
    expect(game.position).toMatchObject({ destroyed: [4], hidden: [true, false, false], hp: [12, 20, 20] });
    expect([game.told(2, 'harmed'), game.told(1, 'harmed').length]).toEqual([[], 1]);
  });

  test('showing oneself is not being caught, and in the dark a scan costs 6', () => {
    const given = { ...APART, hidden: [false, false, false], destroyed: [1], turn: 2 };
    expect(two({ ...given, sp: [0, 0, 5] }).refusalOf('2 scan 3,9')).toBe('too-few-sp');
    const game = two({ ...given, sp: [0, 0, 6] }).play('2 scan 3,9');
    expect([game.state.caskets.map(({ caught }) => caught), game.position.sp[2]]).toEqual([[true, false, false], 0]);
  });

  test('one who is killed is caught, and has no more turns', () => {
    const game = two({ ...APART, charges: [4], hp: [6, 20, 20], turn: 1 }).play('1 detonate', '2 end');
    expect([game.state.caskets[0], game.waiting]).toMatchObject([{ caught: true, hidden: false }, [1]]);
  });

  test('both win if round 10 ends with one uncaught, or if either escapes', () => {
    const game = two({ ...APART, charges: [1, 2, 5] })
      .play('0 detonate')
      .idleUntil(never);
    expect([game.state.round, game.outcome.winners]).toEqual([10, [0, 1]]);
    expect(two({ hexes: ['6,12', '10,10', '7,7'], destroyed: [1, 2, 3] }).play('0 escape').outcome.winners).toEqual([
      0, 1,
    ]);
  });
});
