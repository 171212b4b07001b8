import { describe, expect, test } from '@jest/globals';
import { payoffOf, seededChance } from '@foolsgold/rules';
import { deepFor } from '../games/saboteur/deep/index.ts';
import { LEARNED } from '../games/saboteur/deep/learned/saboteur.ts';
import { Lookahead } from '../games/saboteur/deep/lookahead.ts';
import { reputeIn } from '../games/saboteur/deep/model/history.ts';
import { kindOf } from '../games/saboteur/deep/model/kinds.ts';
import { Round } from '../games/saboteur/deep/model/round.ts';
import { Opinion } from '../games/saboteur/deep/policy/opinion.ts';
import { blankWeights, parseWeights } from '../games/saboteur/deep/weights.ts';
import { Worlds } from '../games/saboteur/deep/worlds.ts';
import { believe } from '../games/saboteur/sharp/belief.ts';
import { quickChance } from '../search/luck.ts';
import { JUNK, mineAfter, mineTurn, tunnel } from './mine-turn.ts';

const DIGGER = ['digger', 'digger', 'digger', 'saboteur', 'saboteur'];
const SABOTEUR = DIGGER.toReversed();
const TEAMS = ['blue', 'green', 'blue', 'saboteur', 'geologist'];
const deck = ['NESW', 'NEW', 'NES', 'SW', 'ES', 'NS', 'map', 'NEW', 'NES', 'SW'];
/** Seat 0 has seen the gold in the middle, and it is its turn again. */
const mapped = (hand) => ({
  hand: ['map', ...hand],
  deck,
  moves: ['0 map 8,0', '1 discard S', '2 discard S', '3 discard S', '4 discard S'],
});
/** Seat 3 has laid a dead end. */
const BLOCKED = {
  tiles: tunnel(3),
  turn: 3,
  hands: [[], JUNK, JUNK, ['W', 'S', 'S', 'S']],
  moves: ['3 lay W 4,0', '4 discard S'],
};
/** The light form of a position, read as by `sharp`. */
const roundIn = (sight, isSecond) => new Round(sight.view, reputeIn(sight, blankWeights().meanings), isSecond);
/** The map has drawn a crossing, which wins as well as the straight card does. */
const WINNING = /^lay (EW|NESW) 7,0$/;
const played = (position) => mineTurn('deep', position).played;

describe('deep', () => {
  test('finishes the tunnel as a digger, and blocks it as a saboteur', () => {
    const given = { tiles: tunnel(6), ...mapped(['EW', 'W']) };
    expect(played({ ...given, roles: DIGGER })).toMatch(WINNING);
    expect(played({ ...given, roles: SABOTEUR })).toBe('lay W 7,0');
  });

  test('breaks the tool of whoever laid a dead end', () => {
    expect(played({ ...BLOCKED, roles: DIGGER, hand: ['break-pick', 'NS', 'NS'] })).toBe('break-pick 3');
  });

  test('does not finish behind a door of the other team', () => {
    const given = { roles: TEAMS, ...mapped(['EW', 'S']) };
    expect(played({ ...given, tiles: { ...tunnel(6), '3,0': 'EW+bluedoor' } })).toMatch(WINNING);
    expect(played({ ...given, tiles: { ...tunnel(6), '3,0': 'EW+greendoor' } })).not.toMatch(WINNING);
  });

  test('would rather hinder a seat that is accused', () => {
    function targetIfAccused(about) {
      const { game, sight } = mineAfter({
        roles: DIGGER,
        tiles: tunnel(3),
        turn: 3,
        hand: ['break-pick', 'NS', 'NS'],
        hands: [[], JUNK, JUNK, ['break-cart', ...JUNK], ['break-cart', ...JUNK]],
        moves: ['3 break-cart 1', '4 break-cart 2'],
        claims: [1, 2].map((by) => ({ by, about, says: 'saboteur', round: 1 })),
      });
      const offers = new Lookahead(game, parseWeights(LEARNED), sight, quickChance(1)).offers();
      return offers.find(({ verb }) => verb === 'action').target;
    }
    expect([3, 4].map(targetIfAccused)).toEqual([3, 4]);
  });

  test('tells the truth of a goal as a digger, and not always as a saboteur', () => {
    const says = (roles) => {
      const { game, sight } = mineAfter({ roles, hand: ['map', 'S'], moves: ['0 map 8,-2'] });
      const chance = seededChance('speak');
      return new Set(Array.from({ length: 12 }, () => deepFor(game).speak(sight, chance)[0].says));
    };
    expect([...says(DIGGER)]).toEqual(['not-gold']);
    expect(says(SABOTEUR)).toContain('gold');
  });

  test('finds fault with throwing away the card that wins, and none with playing it', () => {
    const { game, sight } = mineAfter({ roles: DIGGER, tiles: tunnel(6), ...mapped(['EW', 'W']) });
    const improve = (text) => deepFor(game).improve(sight, game.parseMove(text), seededChance('review'));
    expect(game.makeMove(improve('lay W 7,0').moves[0])).toMatch(WINNING);
    expect(improve('discard EW').gain).toBeGreaterThan(0.02);
    expect(improve('lay EW 7,0')).toBeUndefined();
  });
});

describe.each([
  ['Saboteur', DIGGER],
  ['Saboteur 2', TEAMS],
])('in %s', (_, roles) => {
  const { game, match, sight } = mineAfter({ ...BLOCKED, roles });
  const belief = believe(sight).roles;
  const round = roundIn(sight, roles === TEAMS);

  test('an imagined seat believes as a real one', () => {
    round.enter(round.worldOf(match.state));
    const opinion = new Opinion(round);
    opinion.form(round.repute.plain);
    for (const { role, index } of round.cast) {
      belief.forEach((chances, seat) => expect(opinion.chance(seat, index)).toBeCloseTo(chances[role] ?? 0, 4));
    }
  });

  test('worlds hold a saboteur as often as it is believed', () => {
    const worlds = new Worlds(game, sight, round, new Set(), quickChance(1));
    const drawn = Array.from({ length: 150 }, () => worlds.draw().parts);
    belief.forEach(({ saboteur = 0 }, seat) => {
      const share = drawn.filter((parts) => parts[seat].role === 'saboteur').length / drawn.length;
      expect(Math.abs(share - saboteur)).toBeLessThan(0.12);
    });
  });
});

test('a digger who has passed seldom holds a card that would carry the tunnel on', () => {
  const { game, sight } = mineAfter({ roles: DIGGER, tiles: tunnel(3), turn: 4, moves: ['4 discard S'] });
  const wanted = new Set(['NEW', 'NESW'].map(kindOf));
  const worlds = new Worlds(game, sight, roundIn(sight, false), wanted, quickChance(1));
  const drawn = Array.from({ length: 150 }, () => worlds.draw());
  const shareOf = (seat) => {
    const cards = drawn.flatMap(({ parts, hands }) => (parts[seat].role === 'digger' ? hands[seat] : []));
    return cards.filter((card) => wanted.has(card)).length / cards.length;
  };
  expect(shareOf(4)).toBeLessThan(shareOf(1) / 3);
});

test('an imagined world remembers discards, and a card that was handed over', () => {
  const moves = ['0 discard S', '1 discard S S', '2 discard S', '0 swap 2'];
  const roles = TEAMS.slice(0, 3);
  const { game, sight } = mineAfter({ roles, hand: ['S', 'swap'], deck: ['NE+ladder', ...deck], moves });
  for (let luck = 0; luck < 5; luck++) {
    const { hands, lost } = game.imagine(sight.view, quickChance(luck), sight);
    expect(lost.map(({ length }) => length)).toEqual([1, 2, 1]);
    expect([...hands[2], ...lost[2]]).toContain('NE+ladder');
  }
});

test('the payoff grows with gold, also for a seat that is not the richest', () => {
  const given = { roles: ['boss', 'blue', 'saboteur'], tiles: tunnel(6), hand: ['EW'], moves: ['0 lay EW 7,0'] };
  const { game, match } = mineAfter(given);
  expect([0, 1, 2].map((seat) => payoffOf(game, game.stop(match.state), seat))).toEqual([3 / 18, 4 / 18, 0]);
});
