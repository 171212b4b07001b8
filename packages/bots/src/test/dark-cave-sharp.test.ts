import { describe, expect, test } from '@jest/globals';
import { eventsFor, seededChance, seededHead, startMatch } from '@foolsgold/rules';
import { darkCave } from '@foolsgold/rules/dark-cave';
import { sharp } from '../games/dark-cave/index.ts';
import { believe } from '../games/dark-cave/sharp/belief.ts';
import { playOut } from '../index.ts';
import { caveAfter, caveTurn, DEN, JUNK } from './cave-turn.ts';

const turnOf = (position, seed) => caveTurn(sharp, position, seed);
const beliefOf = (position) => believe(caveAfter(position).sight);
const FIVE = ['yellow', 'yellow', 'blue', 'blue', 'blue-saboteur'];
const THREE = ['yellow', 'yellow', 'yellow-saboteur'];
const DOOR = { '4,2': 'NS', '4,3': 'NS' };

describe('belief', () => {
  test('starts from the count of the cards', () => {
    const chances = beliefOf({ roles: FIVE }).saboteurs;
    expect(chances).toEqual([0, 1 / 3, 1 / 4, 1 / 4, 1 / 4].map((chance) => expect.closeTo(chance)));
  });

  test('clears a colour once its one saboteur is found', () => {
    const { saboteurs } = beliefOf({ roles: FIVE, hand: ['peek'], moves: ['0 peek 4'] });
    expect(saboteurs.slice(2)).toEqual([0, 0, expect.closeTo(1)]);
  });

  test('deduces a saboteur from a game that did not end', () => {
    const roles = ['yellow', 'yellow-saboteur', 'yellow-saboteur'];
    const moves = ['1 discard rockfall', '1 step 4,4'];
    const { saboteurs } = beliefOf({ roles, tiles: DOOR, dwarfs: ['0,0', '4,3', '0,0'], turn: 1, moves });
    expect(saboteurs[2]).toBeCloseTo(1);
  });

  test('suspects a dwarf who attacks its own colour, and trusts one who attacks the other', () => {
    const attacking = (victim) =>
      beliefOf({
        roles: FIVE,
        tiles: DEN,
        turn: 2,
        hands: [[], JUNK, ['goblin']],
        dwarfs: FIVE.map((_, seat) => (seat === victim ? '2,0' : '0,0')),
        moves: ['2 goblin 2,0'],
      }).saboteurs[2];
    expect(attacking(3)).toBeGreaterThan(0.5);
    expect(attacking(1)).toBeLessThan(0.15);
  });

  test('reads the exit from where a dwarf goes after a peek', () => {
    const tiles = { '1,0': 'EW', '2,0': 'EW', '-1,0': 'EW', '-2,0': 'EW' };
    const after = (...steps) =>
      beliefOf({ tiles, turn: 1, hands: [[], ['peek']], moves: ['1 peek 4,4', ...steps] }).exits.get('4,4');
    expect(after('1 step 1,0', '1 step 2,0')).toBeGreaterThan(0.4);
    expect(after('1 step -1,0', '1 step -2,0')).toBeLessThan(0.1);
  });

  test('weighs a claim by who makes it, and ignores one by a dwarf who never looked', () => {
    const told = (by, hand0) =>
      beliefOf({
        roles: THREE,
        hand: ['peek'],
        hands: [[], ['peek', 'NS'], ['peek', 'NS']],
        moves: [
          `0 peek ${hand0}`,
          '0 end',
          `1 peek ${by === 1 ? '4,4' : '0'}`,
          '1 end',
          `2 peek ${by === 2 ? '4,4' : '0'}`,
        ],
        claims: [{ by: hand0, about: '4,4', says: 'exit' }],
      }).exits.get('4,4');
    expect(told(1, 1)).toBeGreaterThan(0.6);
    expect(told(2, 2)).toBeLessThan(0.35);
    expect(told(1, 2)).toBeCloseTo(0.25);
  });
});

describe('no blunder:', () => {
  test.each(['goblin', 'rat', 'lindworm'])('it sets no %s on a known ally', (creature) => {
    const against = (role) =>
      turnOf({
        roles: ['yellow', role, 'yellow-saboteur'],
        hand: ['peek', creature],
        deck: [],
        tiles: DEN,
        dwarfs: ['0,0', '2,0', '0,0'],
        moves: ['0 peek 1', '0 end', '1 discard rockfall', '1 end', '2 discard rockfall', '2 end'],
      }).played[0];
    expect([against('yellow'), against('yellow-saboteur')]).toEqual([`discard ${creature}`, `${creature} 2,0`]);
  });

  test('it gives no tool to a foe', () => {
    expect(turnOf({ hand: ['boots'], tools: [['boots'], []] }).played[0]).toBe('discard boots');
  });

  test('it does not walk past the exit, and in a duel it pays any toll for it', () => {
    const tiles = { '4,2': 'NS', '4,3': 'NS+tunnel' };
    expect(turnOf({ tiles, dwarfs: ['4,2', '0,0'] }).played.slice(1)).toEqual(['step 4,3', 'step 4,4']);
  });

  test('it does not end the game when that loses it', () => {
    const roles = ['yellow', 'yellow-saboteur', 'yellow-saboteur'];
    const moves = ['2 discard rockfall', '2 step 4,4', '2 end'];
    const holding = (gold) =>
      turnOf({ roles, tiles: DOOR, dwarfs: ['4,3', '0,0', '4,3'], gold: [gold, 3, 3], turn: 2, moves }).played;
    expect(holding(1).slice(1)).toEqual(['end']);
    expect(holding(2).slice(1)).toEqual(['step 4,4']);
  });

  test('it does not wall itself in', () => {
    const { played } = turnOf({ hand: ['web', 'rockfall'], tiles: DOOR, dwarfs: ['4,2', '4,2'] });
    expect(played).toEqual([expect.stringMatching(/^discard/), 'step 4,3', 'step 4,4']);
  });

  test.each([2, 4, 6])('it never paces to and fro within a turn, at a table of %i', (players) => {
    const walks = [0, 1, 2].flatMap((seed) => {
      const match = startMatch(darkCave, seededHead(darkCave, players, `pace ${seed}`));
      const turns = [[]];
      for (const { events } of playOut(match, Array(players).fill(sharp), seededChance('pace'))) {
        for (const event of eventsFor(events, 'spectator')) {
          // Going back with a vein's gold is no pacing.
          if (event.type === 'turn-began' || event.type === 'took-gold') turns.push([]);
          if (event.type === 'stepped') turns.at(-1).push(event);
        }
      }
      return turns.filter((steps) => steps.length > 1).map((steps) => [steps[0].from, ...steps.map(({ to }) => to)]);
    });
    expect(walks.length).toBeGreaterThan(10);
    expect(walks.filter((spaces) => new Set(spaces).size < spaces.length)).toEqual([]);
  });
});

test('it stops a foe at the door', () => {
  const given = { tiles: { ...DOOR, '4,1': 'NS+hole' }, dwarfs: ['0,0', '4,3'] };
  expect(turnOf({ ...given, hand: ['web', 'goblin'] }).played[0]).toBe('web 4,3 S');
  expect(turnOf({ ...given, hand: ['lindworm', 'goblin'] }).played[0]).toBe('lindworm 4,1');
});

test('it gives boots to the straggler of its clan', () => {
  const roles = ['yellow', 'yellow', 'yellow-saboteur', 'yellow-saboteur'];
  const round = ['0 peek 1', '0 end', ...[1, 2, 3].flatMap((seat) => [`${seat} discard rockfall`, `${seat} end`])];
  const tiles = { '4,-1': 'NS', '4,0': 'NS', '4,1': 'NS', ...DOOR };
  const dwarfs = ['4,3', '4,-1', '4,0', '4,0'];
  expect(turnOf({ roles, tiles, dwarfs, hand: ['peek', 'boots'], deck: [], moves: round }).played[0]).toBe('boots 1');
});

test('it tells friends the truth, and mostly lies when only foes are left to hear', () => {
  const tellings = (roles, dwarfs) =>
    Array.from({ length: 12 }, (_, seed) => {
      const { sight } = caveAfter({ roles, dwarfs, hand: ['peek'], moves: ['0 peek 4,4'] });
      return sharp.speak(sight, seededChance(String(seed)))[0].says;
    });
  expect(new Set(tellings(['yellow', 'yellow', 'yellow', 'blue', 'blue'], Array(5).fill('0,0')))).toEqual(
    new Set(['exit']),
  );
  const amongFoes = tellings(['yellow', 'blue', 'blue', 'blue', 'blue-saboteur'], Array(5).fill('0,0'));
  expect(amongFoes.filter((says) => says === 'not-exit').length).toBeGreaterThan(4);
});
