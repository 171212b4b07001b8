import { describe, expect, test } from '@jest/globals';
import { parseInput, seededHead, startMatch } from '../../../index.ts';
import { cardsOf } from '../../../tunnels/cards.ts';
import { darkCave, isAction, PRESETS } from '../index.ts';

const { standard, schema } = darkCave.content;
const levels = schema.parse(standard).levels.map(cardsOf);
const deal = (players, seed = 'a', content = standard) =>
  startMatch(darkCave, { ...seededHead(darkCave, players, seed), content }).state;
const deals = (players) => Array.from({ length: 60 }, (_, seed) => deal(players, String(seed)));
const count = (cards, text) => cards.filter((card) => card.includes(text)).length;

test('the levels hold 19, 17 and 14 paths and 10, 10 and 12 actions', () => {
  expect(levels.map((cards) => cards.filter((card) => !isAction(card)).length)).toEqual([19, 17, 14]);
  expect(levels.map((cards) => cards.filter(isAction).length)).toEqual([10, 10, 12]);
});

test('the box holds the published number of each action and feature', () => {
  const totals = { peek: 5, rockfall: 3, swap: 2, web: 3, boots: 3, axe: 3, rat: 5, lindworm: 4, goblin: 4 };
  const features = { '+hole': 9, '+ladder': 4, '+bridge': 4, '+tunnel': 5, '+vein': 2 };
  for (const [text, total] of Object.entries({ ...totals, ...features })) {
    expect([text, count(levels.flat(), text)]).toEqual([text, total]);
  }
});

/** A deck whose levels can be told apart by their cards. */
const marked = { ...standard, levels: [{ peek: 29 }, { rat: 27 }, { web: 26 }] };
const ONE_CLAN = 'yellow yellow yellow-saboteur yellow-saboteur';
const BOTH = 'blue blue blue blue-saboteur yellow yellow yellow yellow-saboteur';

describe.each([
  [2, 'blue yellow', 4, [5, 0]],
  [3, ONE_CLAN, 4, [5, 0]],
  [4, ONE_CLAN, 4, [5, 0]],
  [5, BOTH, 4, [4, 1]],
  [6, BOTH, 3, [4, 1]],
  [7, BOTH, 3, [3, 2]],
  [8, BOTH, 3, [3, 2]],
])('%i players', (players, clanCards, far, [first, second]) => {
  const state = deal(players, 'a', marked);

  test('get one clan card each, and the rest are set aside', () => {
    expect(state.roles).toHaveLength(players);
    expect([...state.roles, ...state.aside].toSorted().join(' ')).toBe(clanCards);
    expect(state.board.dwarfs.map(({ role }) => role)).toEqual(players === 2 ? state.roles : Array(players).fill(null));
  });

  test('find four face-down goals on the corners', () => {
    const corners = [`${-far},${-far}`, `${far},${-far}`, `${-far},${far}`, `${far},${far}`];
    expect(state.board.goals).toEqual(Object.fromEntries(corners.map((cell) => [cell, null])));
    expect(Object.values(state.goals).toSorted()).toEqual(['exit', 'hole', 'ladder', 'vein']);
  });

  test('are dealt by level, after each level has lost five cards, and the pile is I on II on III', () => {
    const run = (card, length) => Array(length).fill(card);
    expect(state.hands).toEqual(run([...run('peek', first), ...run('rat', second)], players));
    expect(state.pile).toEqual([
      ...run('peek', 24 - players * first),
      ...run('rat', 22 - players * second),
      ...run('web', 21),
    ]);
  });

  test('start on the start card with three gold', () => {
    expect(state.board.tiles).toEqual({ '0,0': 'NESW+ladder' });
    expect(state.board.dwarfs.map(({ space, gold }) => [space, gold])).toEqual(state.roles.map(() => ['0,0', 3]));
  });
});

test('any seat can start, any seat can be a saboteur and any corner can be the exit', () => {
  const states = deals(4);
  expect(new Set(states.map(({ board }) => board.turn.seat)).size).toBe(4);
  expect(new Set(states.flatMap(({ roles }) => roles.map((role, seat) => role + seat))).size).toBe(8);
  expect(new Set(states.map(({ goals }) => Object.values(goals).indexOf('exit'))).size).toBe(4);
});

test('the pile shows the level of its top card', () => {
  const state = deal(5, 'a', marked);
  for (let drawn = 0; drawn <= state.pile.length; drawn++) {
    const pile = state.pile.slice(drawn);
    const level = ['peek', 'rat', 'web'].indexOf(pile[0]) + 1;
    expect(darkCave.shared({ ...state, pile }).pile).toEqual({ size: pile.length, level });
  }
});

test('the deal does not depend on the order in which the card data was stored', () => {
  const reversed = (record) => Object.fromEntries(Object.entries(record).toReversed());
  const content = { ...standard, goals: reversed(standard.goals), levels: standard.levels.map(reversed) };
  expect(deal(5, 'a', content)).toEqual(deal(5));
});

test('the options default to the guide, and a mistake in one is named', () => {
  expect(darkCave.options.parse({})).toEqual({ lindworm: 'turn', vein: 'choice', freshAxe: true });
  expect(PRESETS.rulebook).toEqual({ lindworm: 'move', vein: 'stop', freshAxe: false });
  expect(() => parseInput(darkCave.options, { vein: 'never' })).toThrow(/^vein: .*"choice"\|"stop"/);
});

test('two spellings of one card in a level add up', () => {
  const [level] = schema.parse({ ...standard, levels: [{ ES: 20, wn: 10 }, ...standard.levels.slice(1)] }).levels;
  expect(Object.values(level)).toEqual([30]);
});

test.each([
  [{ levels: [{ dragon: 40 }] }, 'levels[0].dragon: "dragon" is neither a shape nor'],
  [{ levels: [{ 'NS+lava': 40 }] }, '"lava" is not a feature'],
  [{ removedPerLevel: 6 }, 'level 1 has too few cards for 6 players'],
  [{ goals: { ...standard.goals, exit: 'NS+exit' } }, 'goals.exit: a goal needs an edge N or S, and an edge E or W'],
  [{ steps: { dwarf: 3 } }, 'steps has no entry for rat'],
  [{ deals: standard.deals.slice(0, 2) }, 'no deal serves 8 players'],
  [{ deals: [{ ...standard.deals[0], upTo: 8 }] }, 'too few clan cards for 3 players'],
])('card data that cannot be played is refused with its cause: %#', (change, cause) => {
  expect(() => parseInput(schema, { ...standard, ...change })).toThrow(cause);
});
