import { describe, expect, test } from '@jest/globals';
import { darkCave, tally } from '../index.ts';
import { FOUR, scenario } from './scenario.ts';

const FIVE = ['yellow', 'yellow', 'blue', 'blue', 'blue-saboteur'];
const atTheDoor = (given) =>
  scenario({ roles: FIVE, tiles: { '4,3': 'NS+hole' }, dwarfs: ['4,3', '4,3', '4,3', '0,0', '0,0'], ...given });
const leave = (seat) => [`${seat} discard NS`, `${seat} step 4,4`, `${seat} end`];

describe('a dwarf who gets out', () => {
  test('shows its clan card, and still ends its turn, draws and plays on', () => {
    const game = atTheDoor().play('0 discard NS', '0 step 4,4');
    expect(game.board.dwarfs[0]).toMatchObject({ space: null, role: 'yellow', gold: 3 });
    expect([game.legal(0), game.refusalOf('0 step 4,3')]).toEqual([['end'], 'dwarf-is-out']);
    expect(game.play('0 end').pass(1, 2, 3, 4, 0).position.hands[0]).toHaveLength(3);
  });

  test('is alone shown the clan cards set aside, if it is the first', () => {
    const game = atTheDoor().play(...leave(0), ...leave(1));
    const aside = ['blue', 'yellow', 'yellow-saboteur'];
    expect([0, 1, 2].map((seat) => game.view(seat).own.aside)).toEqual([aside, null, null]);
    expect([0, 1, 'spectator'].map((viewer) => game.told(viewer, 'saw-aside').length)).toEqual([1, 0, 0]);
  });

  test('is gone before a creature on the exit can attack', () => {
    const dwarfs = ['4,3', '0,0', '4,3', '0,0', '0,0'];
    const game = atTheDoor({ tiles: { '4,3': 'NS', '5,4': 'EW+hole' }, dwarfs, hands: [undefined, ['goblin']] });
    game.play(...leave(0), '1 goblin 5,4', '1 step 4,4', '1 halt', '1 end', ...leave(2));
    expect(game.board.dwarfs[2]).toMatchObject({ space: null, gold: 3 });
  });
});

describe('the game', () => {
  test('ends at once when a clan is out, with nothing drawn and every clan card shown', () => {
    const game = atTheDoor({ dwarfs: ['4,3', 'out', '0,0', '0,0', 'out'] }).play('0 discard NS', '0 step 4,4');
    expect(game.outcome).toEqual({ winners: [0, 1, 4], scores: { yellow: 18, blue: 0 } });
    expect([game.waiting, game.legal(0), game.position.hands[0]]).toEqual([[], [], ['NS', 'NS']]);
    expect(game.board.dwarfs.map(({ role }) => role)).toEqual(FIVE);
    expect(darkCave.apply(game.state, 0, { type: 'end' }).refused).toBe('game-over');
  });

  test('ends with the cards only at `end`, so the last walk counts', () => {
    const game = atTheDoor({ deck: [], hands: [['NS'], [], [], [], []] }).play('0 discard NS', '0 step 4,4');
    expect(game.outcome).toBeUndefined();
    expect(game.play('0 end').outcome).toEqual({ winners: [0, 1, 4], scores: { yellow: 6, blue: 0 } });
  });

  test('ends when nobody holds a card, even if the pile does', () => {
    const game = scenario({ tiles: { '1,0': 'EW+bridge/NS' }, hands: [['NS'], []] });
    expect(game.play('0 discard NS', '0 step 1,0:bridge', '0 end').board.ending).toBe('no-cards');
  });

  test('can be stopped, also in the middle of a question, and is scored as it stands', () => {
    const tools = [[], ['axe'], [], [], []];
    const game = atTheDoor({ dwarfs: ['0,0', '4,3', 'out', '0,0', '0,0'], tools, hands: [['rat']] });
    expect(game.play('0 rat 4,3', 'stop').outcome).toEqual({ winners: [2, 3], scores: { yellow: 0, blue: 9 } });
    expect(game.waiting).toEqual([]);
  });

  test.each([
    [
      ['out', 'out', '0,0', '0,0'],
      [2, 2],
      [0, 2],
    ],
    [
      ['0,0', 'out', 'out', '0,0'],
      [0, 0],
      [1, 3],
    ],
  ])('gives a tie to the clan that the first dwarf out worked for: %j', (dwarfs, [first, second], winners) => {
    const gold = dwarfs.map((_, seat) => (seat % 2 === 0 ? first : second));
    const game = scenario({ roles: FOUR, dwarfs, gold }).play('stop');
    expect([game.outcome.winners, tally(game.board).byTieBreak]).toEqual([winners, true]);
  });

  test('counts the order of leaving, and not of seats, in a tie', () => {
    const game = scenario({ roles: FOUR, turn: 3, tiles: { '4,3': 'NS' }, dwarfs: ['4,3', '0,0', '0,0', '4,3'] });
    expect(game.play(...leave(3), ...leave(0), 'stop').outcome).toEqual({
      winners: [1, 3],
      scores: { yellow: 6, blue: 6 },
    });
  });
});

test('whatever is face down can be claimed, truly or not', () => {
  const game = atTheDoor().play(...leave(0));
  const claims = darkCave.claims(game.view(1).shared);
  expect([...new Set(claims.map(({ about }) => about))]).toEqual(['-4,-4', '4,-4', '-4,4', 1, 2, 3, 4]);
  const truths = claims.filter((claim) => darkCave.isTrue(game.state, claim)).map(({ says }) => says);
  expect(truths).toEqual(['not-exit', 'not-exit', 'not-exit', 'loyal', 'loyal', 'loyal', 'saboteur']);
  expect(darkCave.isTrue(game.state, { about: '4,4', says: 'exit' })).toBe(true);
});
