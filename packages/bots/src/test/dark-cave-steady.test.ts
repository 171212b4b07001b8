import { expect, test } from '@jest/globals';
import { checkConformance } from '@foolsgold/rules/conformance';
import { darkCave } from '@foolsgold/rules/dark-cave';
import { steady } from '../games/dark-cave/index.ts';
import { caveTurn, DEN, JUNK } from './cave-turn.ts';

/** Seat 0 looks at the exit, and the turn comes round to it again. */
const PEEKED = ['0 peek 4,4', '0 end', '1 discard rockfall', '1 end'];

const turnOf = (position) => caveTurn(steady, position);

test('it peeks at the goal that it is nearest to', () => {
  const { played } = turnOf({ hand: ['peek', 'NS'], tiles: { '-2,1': 'NSW' }, dwarfs: ['-2,1', '0,0'] });
  expect(played[0]).toBe('peek -4,4');
});

test('it spends no peek on a goal that it is about to walk into', () => {
  const { played } = turnOf({ hand: ['peek'], tiles: { '-4,3': 'NS' }, dwarfs: ['-4,3', '0,0'] });
  expect(played[0]).toMatch(/^peek (4,4|-4,-4)/);
  expect(played[1]).toBe('step -4,4');
});

test('it digs and walks toward the exit that it has seen', () => {
  expect(turnOf({ hand: ['peek', 'EW'], moves: PEEKED }).played).toEqual(['lay EW 1,0', 'step 1,0', 'end']);
});

test('it heeds someone who has looked at a goal', () => {
  const roles = ['yellow', 'yellow', 'yellow-saboteur'];
  const table = { roles, turn: 2, hand: ['EW'], hands: [[], JUNK, ['peek']] };
  const toldOf = (about) =>
    turnOf({ ...table, moves: [`2 peek ${about}`, '2 end'], claims: [{ by: 2, about, says: 'exit' }] }).played[0];
  expect([toldOf('-4,4'), toldOf('4,4')]).toEqual(['lay EW -1,0', 'lay EW 1,0']);
});

test('it walks out when it can', () => {
  const { played } = turnOf({ hand: JUNK, tiles: { '4,2': 'NS', '4,3': 'NS' }, dwarfs: ['4,2', '0,0'] });
  expect(played.slice(1)).toEqual(['step 4,3', 'step 4,4']);
});

test('it sets a lindworm on a foe, and not on a space that it shares', () => {
  const given = { hand: ['lindworm', 'rockfall'], tiles: DEN };
  expect(turnOf({ ...given, dwarfs: ['0,0', '1,0'] }).played.slice(0, 2)).toEqual(['lindworm 2,0', 'step 1,0']);
  expect(turnOf({ ...given, dwarfs: ['1,0', '1,0'] }).played[0]).toMatch(/^discard/);
});

test('it spares a dwarf who works for its clan', () => {
  const given = { hand: ['goblin'], tiles: DEN, dwarfs: ['0,0', '0,0', '0,0', '0,0', '2,0'] };
  const against = (role) => turnOf({ ...given, roles: ['yellow', 'yellow', 'blue', 'blue', role] }).played[0];
  expect([against('yellow'), against('blue')]).toEqual(['discard goblin', 'goblin 2,0']);
});

test('it spins a web in front of a foe', () => {
  const { played } = turnOf({ hand: ['web'], tiles: { '-4,3': 'NS', '4,3': 'NS' }, dwarfs: ['-4,3', '4,3'] });
  expect(played[0]).toBe('web 4,3 S');
});

test('it cuts a web that it can clear, and takes gold in passing', () => {
  const given = { tiles: { '4,3': 'NS+vein' }, dwarfs: ['4,3', '0,0'], tools: [['axe', 'axe'], []], turn: 1 };
  const { played } = turnOf({ ...given, hand: JUNK, hands: [[], ['web']], moves: ['1 web 4,3 S', '1 end'] });
  expect(played.slice(1)).toEqual(['take', 'cut 4,3 S', 'cut 4,3 S', 'step 4,4']);
});

test('it keeps its axe against a goblin that can take nothing', () => {
  const given = { hand: JUNK, tiles: DEN, dwarfs: ['2,0', '0,0'], tools: [['axe'], []], turn: 1 };
  const answer = (gold) => turnOf({ ...given, gold, hands: [[], ['goblin']], moves: ['1 goblin 2,0'] }).played;
  expect([answer([0, 3]), answer([1, 3])]).toEqual([['endure'], ['defend']]);
});

test('a loyal dwarf tells the table what it saw, unless the table is one opponent', () => {
  const given = { hand: ['peek'], tiles: { '2,1': 'NES' } };
  const roles = ['yellow', 'yellow', 'yellow-saboteur'];
  expect(turnOf({ ...given, roles, dwarfs: ['2,1', '0,0', '0,0'] }).said).toEqual([{ about: '4,4', says: 'exit' }]);
  expect(turnOf({ ...given, dwarfs: ['2,1', '0,0'] }).said).toEqual([]);
});

test('the rules keep their contract in games that are played to win', () => {
  const choose = (view, chance) => steady.move({ view, events: [], claims: [] }, chance);
  const { fault } = checkConformance(darkCave, { games: 1, choose });
  expect(fault && `${fault.law}: ${fault.detail}`).toBeNull();
});
