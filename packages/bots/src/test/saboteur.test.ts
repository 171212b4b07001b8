import { describe, expect, test } from '@jest/globals';
import { seededChance, seededHead, startMatch, viewOf } from '@foolsgold/rules';
import { saboteur, saboteur2 } from '@foolsgold/rules/saboteur';
import { steadyFor } from '../games/saboteur/index.ts';
import { Mine } from '../games/saboteur/mine.ts';
import { layOf, placementsFor } from '../games/saboteur/options.ts';
import { believe } from '../games/saboteur/sharp/belief.ts';
import { playOut } from '../index.ts';
import { JUNK, mineAfter, mineTurn, tunnel } from './mine-turn.ts';

const DIGGER = ['digger', 'digger', 'digger', 'saboteur', 'saboteur'];
const SABOTEUR = DIGGER.toReversed();
const passes = (...seats) => seats.map((seat) => `${seat} discard S`);
/** Seat 0 has seen the gold, and it is its turn again. */
const mapped = (seats) => ['0 map 8,0', ...passes(...Array.from({ length: seats - 1 }, (_, seat) => seat + 1))];

describe.each(['steady', 'sharp'])('%s', (name) => {
  const played = (position) => mineTurn(name, position).played;

  test('digs as a digger, and blocks as a saboteur', () => {
    const given = { tiles: tunnel(5), hand: ['EW', 'E/W'] };
    expect([played({ ...given, roles: DIGGER }), played({ ...given, roles: SABOTEUR })]).toEqual([
      'lay EW 6,0',
      'lay E/W 6,0',
    ]);
  });

  test('finishes the tunnel as a digger, and never as a saboteur', () => {
    const given = { tiles: tunnel(6), hand: ['NESW'] };
    expect([played({ ...given, roles: DIGGER }), played({ ...given, roles: SABOTEUR })]).toEqual([
      'lay NESW 7,0',
      expect.not.stringContaining('7,0'),
    ]);
  });

  test('clears a dead end as a digger, and cuts the tunnel as a saboteur', () => {
    const hand = ['rockfall', 'W'];
    expect(played({ roles: DIGGER, hand, tiles: { ...tunnel(5), '6,0': 'W' } })).toBe('rockfall 6,0');
    expect(played({ roles: SABOTEUR, hand: ['rockfall', 'NESW'], tiles: tunnel(6) })).toMatch(/^rockfall \d,0/);
  });

  test("mends its own tool before another's", () => {
    const tools = [['break-lamp'], ['break-lamp'], [], [], []];
    expect(played({ roles: DIGGER, tools, hand: ['repair-pick-lamp', 'EW'] })).toBe('repair-pick-lamp 0 lamp');
  });

  test('breaks the tool of whoever laid a dead end, and mends nothing for it', () => {
    const given = {
      roles: DIGGER,
      tiles: tunnel(3),
      turn: 3,
      hands: [[], JUNK, JUNK, ['W', 'S', 'S'], ['break-cart', 'S']],
    };
    expect(played({ ...given, hand: ['break-pick', 'S'], moves: ['3 lay W 4,0', '4 discard S'] })).toBe('break-pick 3');
    expect(played({ ...given, hand: ['repair-cart', 'S'], moves: ['3 lay W 4,0', '4 break-cart 3'] })).toMatch(
      /^discard/,
    );
  });

  test('tells what a map showed, as a digger', () => {
    const { played: move, said } = mineTurn(name, { roles: DIGGER, hand: ['map', 'S'] });
    const about = move.slice('map '.length);
    expect(said).toEqual([{ about, says: about === '8,0' ? 'gold' : 'not-gold', round: 1 }]);
  });

  test('digs toward a goal that was called gold in this round, and in no other', () => {
    const given = {
      roles: DIGGER,
      tiles: { ...tunnel(6), '7,0': 'NSW' },
      turn: 4,
      hand: ['NS'],
      hands: [[], JUNK, JUNK, JUNK, ['map']],
    };
    const told = (about, round) =>
      played({ ...given, moves: [`4 map ${about}`], claims: [{ by: 4, about, says: 'gold', round }] });
    expect([told('8,-2', 1), told('8,2', 1)]).toEqual(['lay NS 7,-1', 'lay NS 7,1']);
    expect(told('8,-2', 2)).toBe(told('8,2', 2));
  });

  test("does not finish a tunnel that the other team's door shuts it out of", () => {
    const given = { tiles: { ...tunnel(6), '3,0': 'EW+greendoor' }, hand: ['map', 'EW'], moves: mapped(3) };
    expect(played({ ...given, roles: ['green', 'blue', 'boss'] })).toBe('lay EW 7,0');
    expect(played({ ...given, roles: ['blue', 'green', 'boss'] })).not.toContain('7,0');
  });

  test('lays crystals as a geologist', () => {
    expect(played({ roles: ['geologist', 'blue', 'boss'], hand: ['EW', 'W+crystal'] })).toMatch(/^lay .\+crystal/);
  });

  test('gets out of a trap', () => {
    const given = { roles: ['blue', 'green', 'boss'], tools: [['trap'], [], []], tiles: tunnel(5) };
    expect(played({ ...given, hand: ['free', 'S', 'W'] })).toBe('free 0');
    expect(played({ ...given, hand: ['EW', 'S', 'W'] })).toMatch(/^shed .* trap$/);
  });

  test('steals from the richest', () => {
    const given = { roles: ['saboteur', 'boss', 'blue'], tools: [['theft'], [], []], tiles: tunnel(6), turn: 2 };
    expect(played({ ...given, hands: [[], JUNK, ['EW']], moves: ['2 lay EW 7,0'] })).toBe('steal 2');
  });

  test('tells what an inspection showed', () => {
    const roles = ['blue', 'saboteur'];
    expect(mineTurn(name, { roles, hand: ['inspect'] }).said).toEqual([{ about: 1, says: 'saboteur', round: 1 }]);
  });
});

describe('sharp', () => {
  const beliefOf = (position) => believe(mineAfter(position).sight);
  const guilt = (position) => beliefOf(position).roles.map(({ saboteur: chance = 0 }) => chance);

  test('starts from the count of the cards', () => {
    expect(guilt({ roles: DIGGER })).toEqual([0, 0.4, 0.4, 0.4, 0.4].map((chance) => expect.closeTo(chance)));
  });

  test('clears the others once the only saboteur shows itself', () => {
    const roles = ['digger', 'digger', 'digger', 'saboteur'];
    const chances = guilt({ roles, tiles: tunnel(3), turn: 3, hands: [[], JUNK, JUNK, ['W']], moves: ['3 lay W 4,0'] });
    expect(chances[3]).toBeGreaterThan(0.9);
    expect(chances[1]).toBeLessThan(0.05);
  });

  test('catches a liar with its own map, and doubts the word of a suspect', () => {
    const given = { roles: DIGGER, turn: 4, hand: ['map'], hands: [[], JUNK, JUNK, JUNK, ['map', 'W']] };
    const claims = [{ by: 4, about: '8,2', says: 'gold', round: 1 }];
    expect(guilt({ ...given, claims, moves: ['4 map 8,2', '0 map 8,2'] })[4]).toBeGreaterThan(0.9);
    const after = (move) =>
      beliefOf({ ...given, claims, hand: JUNK, moves: ['4 map 8,2', ...passes(0, 1, 2, 3), move] }).golds[2];
    expect(after('4 lay W 1,0')).toBeLessThan(after('4 discard W') - 0.2);
  });

  test('forgets what a seat did before it changed hats', () => {
    const given = { roles: ['blue', 'saboteur', 'boss'], tiles: tunnel(3), turn: 1, hands: [[], ['W', 'S'], ['hats']] };
    expect(guilt({ ...given, moves: ['1 lay W 4,0'] })[1]).toBeGreaterThan(0.5);
    expect(guilt({ ...given, moves: ['1 lay W 4,0', '2 hats 1'] })[1]).toBeCloseTo(3 / 14);
  });

  describe('in Saboteur 2', () => {
    const given = { roles: ['blue', 'green', 'boss'], tiles: tunnel(3), turn: 1 };
    const after = (move) => beliefOf({ ...given, hands: [[], ['NEW+crystal', 'W', 'S', 'N']], moves: [move] }).roles[1];
    const before = beliefOf(given).roles[1];

    test('takes a crystal for a geologist’s only if the card does not help the dig', () => {
      expect(after('1 lay NEW+crystal 4,0').geologist).toBeLessThan(before.geologist);
      expect(after('1 lay NEW+crystal -1,0').geologist).toBeGreaterThan(2 * before.geologist);
    });

    test('expects dead ends of the profiteer too', () => {
      expect(after('1 lay W 4,0').profiteer).toBeGreaterThan(2 * before.profiteer);
    });

    test('doubts that a digger would throw away three cards', () => {
      expect(after('1 discard W S N').green).toBeLessThan(after('1 discard W').green / 2);
    });
  });

  test('keeps its cover while a blow would do little, and strikes when it counts', () => {
    const strike = (tiles) => mineTurn('sharp', { roles: SABOTEUR, tiles, hand: ['rockfall', 'NESW'] }).played;
    expect(strike(tunnel(1))).not.toMatch(/^rockfall/);
    expect(strike(tunnel(6))).toMatch(/^rockfall/);
  });

  test('reaches for a goal that may be the gold, since a stone would carry the tunnel on', () => {
    expect(mineTurn('sharp', { roles: DIGGER, tiles: tunnel(6), hand: ['EW'] }).played).toBe('lay EW 7,0');
  });

  test('lies about a map as a saboteur', () => {
    const lies = ['a', 'b', 'c', 'd', 'e', 'f'].filter((seed) => {
      const [{ about, says }] = mineTurn('sharp', { roles: SABOTEUR, hand: ['map'] }, seed).said;
      return (about === '8,0') !== (says === 'gold');
    });
    expect(lies.length).toBeGreaterThan(3);
  });

  test('does not trap a known ally', () => {
    const against = (role) =>
      mineTurn('sharp', { roles: ['blue', role], hand: ['inspect', 'trap'], moves: ['0 inspect 1', '1 discard S'] })
        .played;
    expect([against('blue'), against('saboteur')]).toEqual([expect.stringMatching(/^discard/), 'trap 1']);
  });
});

test.each([
  ['saboteur', saboteur],
  ['saboteur-2', saboteur2],
])('the grid finds the lays that the rules of %s allow on it, and no others', (_, game) => {
  const start = startMatch(game, seededHead(game, 5, 'lays'));
  let compared = 0;
  for (const { match } of playOut(start, Array(5).fill(steadyFor(game)), seededChance('lays'))) {
    const [seat] = game.waiting(match.state);
    if (seat === undefined || match.state.board.robbery) continue;
    const view = viewOf(game, match.state, seat);
    const mine = new Mine(view.shared);
    const allowed = game.moves(view).filter(({ type, cell }) => type === 'lay' && mine.isInside(mine.indexOf(cell)));
    const found = placementsFor(view, mine).map((placement) => layOf(mine, placement));
    expect(found.map((move) => game.makeMove(move)).toSorted()).toEqual(
      allowed.map((move) => game.makeMove(move)).toSorted(),
    );
    compared += allowed.length;
  }
  expect(compared).toBeGreaterThan(200);
});
