import { expect, test } from '@jest/globals';
import { reactor } from '../index.ts';
import { CLINCH, scenario, SIX } from './scenario.ts';

const BRACES = [SIX('brace'), SIX('brace')];
const OPEN = { hidden: [false, false] };
const AT_FOUR = { hexes: ['3,10', '7,7'], hands: BRACES };
const ALARM = {
  ...OPEN,
  hexes: ['3,10', '4,9'],
  facings: ['NE', 'SW'],
  hands: [SIX('brace'), ['sunlance', 'rivets', 'rivets']],
};
const LEAVING = { ...OPEN, hexes: ['6,12', '6,9'], facings: ['NE', 'SW'], destroyed: [1, 2, 3] };

test('a plant costs 3 SP and a card, beside a reactor that has no charge', () => {
  const game = scenario(AT_FOUR);
  expect([game.refusalOf('0 plant 5 brace'), game.refusalOf('0 plant 4 pyre')]).toEqual([
    'not-beside-reactor',
    'not-in-hand',
  ]);
  expect(game.play('0 plant 4 brace').position).toMatchObject({ charges: [4], sp: [2, 0], discards: [['brace'], []] });
  expect(game.refusalOf('0 plant 4 brace')).toBe('already-charged');
  expect(scenario({ ...AT_FOUR, destroyed: [4] }).refusalOf('0 plant 4 brace')).toBe('already-destroyed');
  expect(scenario({ ...AT_FOUR, turn: 1 }).refusalOf('1 plant 3 brace')).toBe('no-explosives');
});

test('a detonation comes in a later turn than the latest plant, destroys every charged reactor and ends the turn', () => {
  expect(scenario(AT_FOUR).refusalOf('0 detonate')).toBe('no-charge');
  const game = scenario({ ...AT_FOUR, charges: [1] }).play('0 plant 4 brace');
  expect(game.refusalOf('0 detonate')).toBe('just-planted');
  game.play('0 end', '1 end', '0 detonate');
  expect(game.position).toMatchObject({ charges: [], destroyed: [1, 4], hidden: [false, false], turn: 1 });
});

test('a detonation needs 1 SP, and may be done again later', () => {
  expect(scenario({ ...AT_FOUR, charges: [1], sp: [0, 0] }).refusalOf('0 detonate')).toBe('too-few-sp');
  const game = scenario({ ...AT_FOUR, charges: [2] }).play('0 detonate', '1 end', '0 end', '1 end', '0 plant 4 brace');
  expect(game.idleUntil(({ round }) => round === 4).play('0 detonate').position.destroyed).toEqual([2, 4]);
});

test('the shockwave deals 8 once, within 5 of a reactor just destroyed, with no armour or dice', () => {
  const after = (given) => scenario({ hp: [20, 20], armour: [3, 3], ...given }).play('0 detonate').position.hp;
  expect(after({ hexes: ['6,12', '7,12'], ...OPEN, charges: [4] })).toEqual([12, 20]);
  expect(after({ hexes: ['4,9', '10,3'], charges: [3, 4] })).toEqual([12, 12]);
  expect(after({ hexes: ['4,9', '10,9'], charges: [2], destroyed: [4] })).toEqual([20, 20]);
});

test('every Casket is stunned for one turn, near or far', () => {
  const game = scenario({ hexes: ['6,12', '10,9'], charges: [1] }).play('0 detonate', '1 end', '0 end', '1 end');
  expect(game.told('spectator', 'refilled').map(({ sp }) => sp)).toEqual([0, 0, 5, 5]);
});

test('the Ossuarium returns from the shockwave too', () => {
  const game = scenario({ ...AT_FOUR, charges: [4], factions: ['ossuarium', 'elves'], hp: [6, 20] });
  expect([game.play('0 detonate').position.hp[0], game.outcome]).toEqual([5, undefined]);
});

test('a plant by a revealed Saboteur gives the Defender 2 SP for one attack at once', () => {
  const game = scenario(ALARM).play('0 plant 4 brace');
  expect([game.legal(1), game.refusalOf('1 attack sunlance 0')]).toEqual([['attack rivets 0', 'pass'], 'too-few-sp']);
  expect(game.play('1 attack rivets 0', '0 pass').waiting).toEqual([0]);
  expect(game.play('0 end').position.sp[1]).toBe(6);
});

test('the Defender keeps the 2 SP if it passes or cannot reach, and a hidden plant sounds no alarm', () => {
  expect(scenario(ALARM).play('0 plant 4 brace', '1 pass', '0 end').position.sp[1]).toBe(7);
  const game = scenario({ ...ALARM, hexes: ['3,10', '7,3'] }).play('0 plant 4 brace', '0 end');
  expect([game.position.sp[1], game.play('1 end', '0 end').position.sp[1]]).toEqual([7, 5]);
  expect(scenario(AT_FOUR).play('0 plant 4 brace', '0 end').position.sp[1]).toBe(5);
});

test('an escape needs an exit, 1 SP and enough reactors', () => {
  const refusal = (given) => scenario({ ...LEAVING, ...given }).refusalOf('0 escape');
  expect(refusal({ hexes: ['6,11', '7,7'] })).toBe('not-at-exit');
  expect(refusal({ sp: [0, 0] })).toBe('too-few-sp');
  expect([refusal({ destroyed: [1, 2] }), refusal({ options: { reactors: 4 } })]).toEqual(
    Array(2).fill('too-few-destroyed'),
  );
});

test('the Defender gets one free attack on an escape, even with no SP, and it can kill', () => {
  const given = { ...LEAVING, hands: [['brace'], ['mortar', 'mortar']] };
  const escape = (hp) =>
    scenario({ ...given, hp: [hp, 20] })
      .roll(4, 4)
      .play('0 escape', '1 attack mortar 0', '0 pass');
  expect(escape(20).state.ending).toMatchObject({ cause: 'escaped', winner: 'saboteur' });
  expect(escape(2).state.ending).toMatchObject({ cause: 'killed', winner: 'defender' });
});

test('a Defender that has no sight of the exit gets no attack', () => {
  const { outcome } = scenario({ ...LEAVING, hexes: ['6,12', '3,9'] }).play('0 escape');
  expect(outcome).toEqual({ winners: [0], scores: { saboteur: 1, defender: 0 } });
});

test('either side wins by killing the other', () => {
  const given = { ...CLINCH, hands: [['censer'], ['hammer']], hp: [1, 1] };
  expect(scenario(given).play('0 attack censer 1', '1 pass').outcome.winners).toEqual([0]);
  expect(scenario({ ...given, turn: 1 }).play('1 attack hammer 0', '0 pass').outcome.winners).toEqual([1]);
  expect(scenario({ ...given, wounds: [0, 1] }).play('0 end').outcome.winners).toEqual([0]);
});

test.each([8, 10, 12])('the Defender wins when round %i ends with too few reactors destroyed', (rounds) => {
  const game = scenario({ options: { rounds }, destroyed: [1, 2], hidden: [false, false] }).idleUntil(() => false);
  expect([game.state.round, game.state.turn, game.state.ending.cause, game.outcome.winners]).toEqual([
    rounds,
    1,
    'time',
    [1],
  ]);
});

test('with enough destroyed the clock stops, and ten more rounds go to the Defender', () => {
  const game = scenario({ charges: [1, 2, 5], round: 10 })
    .play('0 detonate')
    .idleUntil(() => false);
  expect([game.state.round, game.outcome.winners]).toEqual([20, [1]]);
});

test('both falling at once is a draw, and so is a game stopped early', () => {
  const game = scenario({ ...CLINCH, hands: BRACES, hp: [8, 8], charges: [3] }).play('0 detonate');
  expect([game.state.ending.cause, game.outcome.winners]).toEqual(['both-fell', []]);
  expect(reactor.outcome(reactor.stop(scenario(CLINCH).state)).winners).toEqual([]);
});
