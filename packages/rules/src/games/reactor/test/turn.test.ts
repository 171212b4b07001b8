import { expect, test } from '@jest/globals';
import { seededHead, startMatch } from '../../../index.ts';
import { deckOf, FACTIONS, reactor } from '../index.ts';
import { CLINCH, DUEL, scenario, SIX } from './scenario.ts';

const { standard } = reactor.content;

test('seat 0 takes a side, all pick factions and then starts, and the Saboteur goes first', () => {
  const game = scenario();
  expect([game.legal(0), game.refusalOf('0 pick elves')]).toEqual([['side saboteur', 'side defender'], 'sides-first']);
  expect(game.play('0 side defender').waiting).toEqual([0, 1]);
  game.play('1 pick elves', '0 pick church');
  expect(game.legal(0)).toHaveLength(6);
  expect([game.refusalOf('0 start 6,7 E'), game.refusalOf('1 start 6,10 E')]).toEqual(['not-a-start', 'not-a-start']);
  game.play('1 start 7,11 NE', '0 start 7,7 SE');
  expect(game.position).toMatchObject({ turn: 1, hexes: ['7,7', '7,11'], hidden: [false, true], sp: [0, 6] });
  expect(game.position.hands.map((hand) => hand.length)).toEqual([6, 6]);
});

test('the host may fix the sides, or leave them to chance', () => {
  const sidesWith = (firstSeat, seed) =>
    startMatch(reactor, seededHead(reactor, 3, seed, { firstSeat }))
      .state.caskets.map(({ side }) => side[0])
      .join('');
  expect([sidesWith('saboteur', 'a'), sidesWith('defender', 'a')]).toEqual(['ssd', 'dss']);
  expect(new Set('abcdefgh'.split('').map((seed) => sidesWith('random', seed)))).toEqual(new Set(['ssd', 'dss']));
});

test('the seats choose the mission unless a variant does, which then needs its own number', () => {
  const start = (seats, variant) => startMatch(reactor, seededHead(reactor, seats, 'a', { variant }));
  expect([1, 2, 3].map((seats) => start(seats).state.mission)).toEqual(['solo', 'duel', 'two-saboteurs']);
  expect(() => start(3, 'time-bomb')).toThrow('reactor with these options is for 2 players');
});

test('the factions have their SP and their cards, ten of them common, with melee, ranged and reactions', () => {
  const decks = FACTIONS.map((faction) => deckOf(standard, faction));
  expect(FACTIONS.map((faction) => standard.factions[faction].sp)).toEqual([5, 5, 6, 5]);
  expect(decks.map((deck) => deck.length)).toEqual([31, 32, 28, 30]);
  for (const deck of decks) {
    expect(deck.filter((card) => decks.every((other) => other.includes(card)))).toHaveLength(10);
    expect(new Set(deck.map((card) => standard.cards[card].kind)).size).toBe(4);
  }
});

test('a step costs 1 SP, and SP refill each turn and are not saved', () => {
  const game = scenario({ hexes: ['2,8', '10,3'] }).walk(0, '3,8 4,8');
  expect(game.position.sp[0]).toBe(3);
  game.play('0 end', '1 end').walk(0, '4,9 5,9 6,9 7,9 8,9');
  expect([game.position.round, game.refusalOf('0 step 9,9')]).toEqual([2, 'too-few-sp']);
});

test('walls, reactors and Caskets block a step', () => {
  const game = scenario({ ...DUEL, hexes: ['6,7', '7,7'] });
  const refusals = ['5,7', '6,6', '7,7', '6,9'].map((hex) => game.refusalOf(`0 step ${hex}`));
  expect(refusals).toEqual(['hex-blocked', 'hex-blocked', 'hex-taken', 'not-adjacent']);
  expect(game.refusalOf('1 step 7,8')).toBe('not-your-turn');
});

test('one 60° rotation a turn is free, and each other costs 1 SP', () => {
  const game = scenario(DUEL);
  expect(game.play('0 face SE').position.sp[0]).toBe(5);
  expect(game.play('0 face W').position.sp[0]).toBe(3);
  expect(game.play('0 end', '1 face E').position.sp[1]).toBe(3);
});

test('a turn ends by discarding any cards and drawing up to 6, from the discards once the pile is empty', () => {
  const hands = [['brace', 'brace', 'censer', 'ember'], []];
  const game = scenario({ hands, decks: [['pyre'], ['brace']], discards: [SIX('stride'), []] });
  expect(game.legal(0).filter((move) => move.startsWith('end'))).toHaveLength(12);
  expect(game.refusalOf('0 end ember ember')).toBe('not-in-hand');
  const { position } = game.play('0 end');
  expect(position.hands[0]).toEqual(['brace', 'brace', 'censer', 'ember', 'pyre', 'stride']);
  expect([position.decks[0].length, position.discards[0]]).toEqual([5, []]);
  expect(game.play('1 end', '0 end brace ember').position.discards[0]).toEqual(['brace', 'ember']);
});

test('damage takes cards from the draw pile, then the discards, then the hand', () => {
  const piles = { hands: [SIX('censer'), SIX('brace')], discards: [[], SIX('stride').slice(2)] };
  const game = scenario({ ...CLINCH, ...piles, decks: [['brace'], ['hammer', 'rivets']] });
  const sizes = () => ['decks', 'discards', 'hands'].map((pile) => game.position[pile][1].length);
  game.play('0 attack censer 1', '1 pass');
  expect(sizes()).toEqual([0, 2, 6]);
  game.play('0 attack censer 1', '1 pass');
  expect(sizes()).toEqual([0, 0, 4]);
});

test('a move card buys steps, which last for the turn', () => {
  const game = scenario({ hexes: ['2,8', '10,3'], hands: [['sprint', 'stride'], []] }).play('0 play sprint');
  expect(game.walk(0, '3,8 4,8 4,9 5,9 6,9').position).toMatchObject({ sp: [2, 0], moved: [5, 0] });
  game.play('0 play stride', '0 end', '1 end', '0 step 7,9');
  expect(game.position.sp[0]).toBe(4);
});

test('a drawing card draws, but not itself and not beyond eight', () => {
  const game = scenario({ hands: [['overhaul', 'overhaul'], []], decks: [['ember'], ['brace']] });
  expect(game.play('0 play overhaul').position.hands[0]).toEqual(['ember', 'overhaul']);
  const full = scenario({ hands: [[...SIX('brace'), 'brace', 'overhaul'], []] }).play('0 play overhaul');
  expect(full.position.hands[0]).toHaveLength(8);
});

test.each([
  [' STEP  4 , 9 ', 'step 4,9'],
  ['start 4,10 ne', 'start 4,10 NE'],
  ['end stride Brace', 'end brace stride'],
])('%j is read as %j', (text, plain) => {
  expect(reactor.makeMove(reactor.parseMove(text))).toBe(plain);
});

test.each([
  ['step 14,0', 'malformed-move'],
  ['detonate now', 'malformed-move'],
  ['plant 6 brace', 'malformed-move'],
  ['attack hammer', 'malformed-move'],
  ['constructor', 'unknown-move'],
  ['', 'unknown-move'],
])('%j is refused as %s', (text, code) => {
  expect(reactor.parseMove(text).refused).toBe(code);
});

test.each([
  [{ hexes: ['0,0', '7,7'] }, 'given.hexes[0]: not a walkable hex'],
  [{ hexes: ['7,8', '7,7'] }, 'given.hidden[0]: nobody is hidden on 7,8'],
  [{ hands: [['constructor'], []] }, 'given.hands[0][0]: no such card'],
  [{ sides: ['defender', 'defender'] }, 'given.sides: there is one Defender'],
  [{ hp: [2, 30] }, 'given.hp[0]'],
])('the scenario %j is faulted at its place', (given, message) => {
  expect(() => scenario(given)).toThrow(message);
});

test('a deck may not name a card that does not exist, nor a teleport outreach the sensors', () => {
  const faultOf = (content) => reactor.content.schema.safeParse({ ...standard, ...content }).error.issues[0].path;
  const elves = { sp: 6, deck: { wand: 1 } };
  expect(faultOf({ factions: { ...standard.factions, elves } })).toEqual(['factions', 'elves', 'deck', 'wand']);
  const blink = { kind: 'action', cost: 1, blink: 4 };
  expect(faultOf({ cards: { ...standard.cards, blink } })).toEqual(['cards', 'blink', 'blink']);
});
