import { expect, test } from '@jest/globals';
import { forecastOf, reactor, shotOf } from '../index.ts';
import { CLINCH, DUEL, scenario, SIX } from './scenario.ts';

const { cards } = reactor.content.standard;
const FULL = { factions: ['church', 'dwarves'], hp: [20, 20] };
const fight = (mine, theirs = ['brace'], more = {}) => scenario({ ...CLINCH, ...FULL, hands: [mine, theirs], ...more });
const lost = (game, seat = 1) => 20 - game.position.hp[seat];
const PLAIN = { ...cards.barb, aim: 0 };
const FAR = { hexes: ['2,8', '6,8'] };

// Rolls of two dice with faces 0 to 5 that reach each sum, counted by hand.
const REACHING = { 3: 30, 4: 26, 5: 21, 6: 15, 7: 10, 8: 6, 9: 3, 10: 1, 11: 0, 12: 0 };

test.each([
  ['no change', {}, 5],
  ['range 4', FAR, 6],
  ['range 6', { hexes: ['2,8', '8,8'] }, 6],
  ['range 7', { hexes: ['2,8', '9,8'] }, 7],
  ['an attacker that moved 3', { moved: [3, 0] }, 6],
  ['an attacker that moved 4', { moved: [4, 0] }, 7],
  ['a target that moved 1', { moved: [0, 1] }, 6],
  ['a target that moved 6', { moved: [0, 6] }, 7],
  ['a target that moved 7', { moved: [0, 7] }, 8],
  ['both having moved, at range', { ...FAR, moved: [4, 4] }, 10],
  ['more than the dice can show', { ...FAR, moved: [7, 4] }, 11],
  ['a rear flank', { facings: ['E', 'NE'] }, 4],
  ['the rear', { facings: ['E', 'E'] }, 3],
  ['darkness', { destroyed: [1] }, 7],
])('with %s, the rules and the forecast agree with the exact count of 36', (_, given, reach) => {
  const rolls = Array.from({ length: 36 }, (_roll, index) => [index % 6, Math.floor(index / 6)]);
  const game = fight(['barb'], ['brace'], { ...DUEL, ...given });
  const state = { ...game.state, content: { ...game.state.content, cards: { ...cards, barb: PLAIN } } };
  const attack = reactor.parseMove('attack barb 1');
  const results = rolls.map((dice) => {
    const { events } = reactor.apply(state, 0, attack, { below: () => dice.shift() ?? 1 });
    return events[0].event.result;
  });
  const [me, foe] = game.state.caskets.map(({ body }) => body);
  expect(results.filter((result) => result !== 'miss')).toHaveLength(REACHING[reach]);
  expect(forecastOf(shotOf(PLAIN, me, foe, 'destroyed' in given), 0).hits).toBe(REACHING[reach]);
});

test('range 10 adds 2, and range 11 adds 3', () => {
  const at = (hex) => ({ hex, facing: 'W', moved: 0 });
  expect(['11,5', '12,5'].map((hex) => shotOf(PLAIN, at('1,5'), at(hex), false).need)).toEqual([7, 8]);
});

test('the forecast of damage is the mean over every roll', () => {
  // Against armour 1: 11 rolls leave 3 points, 7 leave 4 and 2 leave 5, of which two in three count; one roll deals 4.
  const shot = shotOf(
    cards.censer,
    { hex: '5,8', facing: 'E', moved: 0 },
    { hex: '6,8', facing: 'W', moved: 0 },
    false,
  );
  expect(forecastOf(shot, 1).damage).toBeCloseTo((((11 * 3 + 7 * 4 + 2 * 5) * 2) / 3 + 4) / 36);
});

test.each([
  [[2, 2], 0],
  [[5, 0], 4],
  [[3, 3], 4],
  [[3, 4], 5],
  [[4, 4], 5],
  [[4, 5], 6],
])('the dice %j deal %i with a card of 4', (dice, damage) => {
  const game = fight(['censer'], []).roll(...dice);
  expect(lost(game.play('0 attack censer 1'))).toBe(damage);
  expect(game.position).toMatchObject({ sp: [3, 0], discards: [['censer'], []] });
});

test('a 10 ignores reactions, armour and defence dice', () => {
  const game = fight(['censer'], ['bulwark'], { armour: [0, 3] }).roll(5, 5, 0, 0, 0, 0);
  expect([lost(game.play('0 attack censer 1')), game.waiting]).toEqual([4, [0]]);
});

test('darkness takes 2 off the sum, bonus and all, and ends sight at 6', () => {
  const game = fight(['censer'], [], { destroyed: [1] }).roll(5, 5);
  expect(game.play('0 attack censer 1').told(1, 'attacked')).toMatchObject([{ sum: 8, result: 'hit' }]);
  const at = (hex) => fight(['barb'], [], { hexes: ['2,8', hex], destroyed: [1] }).refusalOf('0 attack barb 1');
  expect([at('8,8'), at('9,8')]).toEqual([undefined, 'too-dark']);
});

test.each([
  ['NE', 6],
  ['E', 7],
])('against a target that faces %s the damage is %i, and it may not react', (facing, damage) => {
  const game = fight(['censer'], ['bulwark'], { facings: ['E', facing] }).play('0 attack censer 1');
  expect([lost(game), game.waiting]).toEqual([damage, [0]]);
});

test('a ranged attack needs range, sight and the front half; melee reaches any neighbour', () => {
  const refusal = (card, given) => fight([card], [], given).refusalOf(`0 attack ${card} 1`);
  expect(refusal('ember', { hexes: ['2,8', '9,8'] })).toBe('out-of-range');
  expect(refusal('ember', { hexes: ['4,7', '6,7'] })).toBe('no-sight');
  expect(refusal('ember', { facings: ['NW', 'W'] })).toBe('not-in-front');
  expect([refusal('censer', { facings: ['W', 'W'] }), refusal('censer', DUEL)]).toEqual([undefined, 'out-of-range']);
  expect(refusal('brace', {})).toBe('wrong-card');
});

test('a hit target may play one reaction, and is asked even if it holds none', () => {
  const game = fight(SIX('censer'), ['bulwark', 'bulwark']).play('0 attack censer 1');
  expect([game.waiting, game.legal(1), game.refusalOf('1 end')]).toEqual([
    [1],
    ['react bulwark', 'pass'],
    'answer-first',
  ]);
  expect([lost(game.play('1 react bulwark')), game.waiting]).toEqual([4 - cards.bulwark.block, [0]]);
  expect(fight(['censer']).play('0 attack censer 1').legal(1)).toEqual(['pass']);
});

test('armour is subtracted, to no less than 1', () => {
  const against = (card) =>
    lost(
      fight([card], [], { armour: [0, 3] })
        .roll(3, 3)
        .play(`0 attack ${card} 1`),
    );
  expect([against('pyre'), against('ember')]).toEqual([cards.pyre.damage - 3, 1]);
});

test('a defence die for each point cancels it on one face in three', () => {
  const game = fight(['censer'], []).roll(3, 3, 0, 1, 2, 0).play('0 attack censer 1');
  expect([game.told(0, 'defended')[0].dice, lost(game)]).toEqual([[true, false, false, true], 2]);
});

test('bracing is armour until the next turn', () => {
  const game = fight(['censer', 'censer'], ['brace'], { turn: 1 }).play('1 play brace', '1 end');
  expect(lost(game.play('0 attack censer 1', '1 pass'))).toBe(4 - cards.brace.brace);
  expect(game.play('0 end').state.caskets[1].body.brace).toBe(0);
});

test('the Church burns its own cards, but not its last, and has attacks that cannot miss', () => {
  expect(lost(fight(['sunlance'], []).play('0 attack sunlance 1'), 0)).toBe(cards.sunlance.burn);
  expect(fight(['sunlance'], [], { hp: [cards.sunlance.burn, 20] }).refusalOf('0 attack sunlance 1')).toBe('too-weak');
  expect(lost(fight(['verdict'], []).roll(0, 0).play('0 attack verdict 1'))).toBe(cards.verdict.damage);
});

test('the Dwarves build up to 3 armour, and pierce it', () => {
  const game = fight(SIX('plating'), [], { armour: [1, 0], sp: [20, 0] });
  expect([1, 2, 3].map(() => game.play('0 play plating').position.armour[0])).toEqual([2, 3, 3]);
  const pierced = fight(['piledriver'], [], { armour: [0, 3] }).play('0 attack piledriver 1');
  expect(lost(pierced)).toBe(cards.piledriver.damage);
});

test("the Elves' wounds bleed at the start of each turn, and close one by one", () => {
  const game = fight(SIX('thorn'), ['brace']).play('0 attack thorn 1', '1 pass', '0 attack thorn 1', '1 pass');
  game.idleUntil(({ round }) => round === 4);
  expect(game.told(0, 'harmed').flatMap(({ by, damage }) => (by === 'bleed' ? [damage] : []))).toEqual([2, 1]);
  const parried = fight(['thorn'], []).roll(3, 3, 0, 0, 0).play('0 attack thorn 1');
  expect(parried.position.wounds).toEqual([0, 0]);
});

test('the Elves teleport a short way, through walls', () => {
  const game = fight(['blink'], [], { hexes: ['4,7', '10,3'] });
  const refusals = ['8,8', '5,7'].map((hex) => game.refusalOf(`0 play blink ${hex}`));
  expect(refusals).toEqual(['out-of-range', 'hex-blocked']);
  expect(game.play('0 play blink 7,7').position).toMatchObject({ hexes: ['7,7', '10,3'], moved: [3, 0] });
});

test('the Ossuarium drains life, and its ribs hurt an attacker', () => {
  expect(lost(fight(['leech'], []).play('0 attack leech 1'), 0)).toBe(-cards.leech.drain);
  const game = fight(['censer'], ['ribcage']).play('0 attack censer 1', '1 react ribcage');
  expect(lost(game, 0)).toBe(cards.ribcage.thorns);
});

test('the Ossuarium returns from its first fall with 5 HP, and not from its second', () => {
  const game = fight(SIX('pyre'), ['brace'], { factions: ['church', 'ossuarium'], hp: [20, 2] });
  expect([game.play('0 attack pyre 1', '1 pass').position.hp[1], game.outcome]).toEqual([5, undefined]);
  expect(game.play('0 attack pyre 1', '1 pass').outcome.winners).toEqual([0]);
});

test('an aimed attack needs less, and a slowing one takes SP off the next turn, once', () => {
  const game = fight(['hammer', 'hammer'], ['brace']).play(
    '0 attack hammer 1',
    '1 pass',
    '0 attack hammer 1',
    '1 pass',
  );
  expect(game.told(0, 'attacked')[0].need).toBe(5 - cards.hammer.aim);
  expect(game.play('0 end').position.sp[1]).toBe(5 - cards.hammer.slow);
  expect(game.play('1 end', '0 end').position.sp[1]).toBe(5);
});
