import { expect, test } from '@jest/globals';
import { parseInput, playMove, seededChance, seededHead, startMatch, viewOf } from '../../../index.ts';
import { cardsOf } from '../../../tunnels/cards.ts';
import { isAction, saboteur, saboteur2 } from '../../saboteur-2/family.ts';

const deal = (game, players, seed = 'a') => startMatch(game, seededHead(game, players, seed)).state;
const count = (items, wanted) => items.filter((item) => item === wanted).length;

test.each([
  [saboteur, 40, 27],
  [saboteur2, 70, 48],
])('the box of $id holds its paths and actions', (game, paths, actions) => {
  const cards = cardsOf(game.content.schema.parse(game.content.standard).cards);
  expect([cards.length - cards.filter(isAction).length, cards.filter(isAction).length]).toEqual([paths, actions]);
});

test.each([
  [3, 1, 3, 6],
  [4, 1, 4, 6],
  [5, 2, 4, 6],
  [6, 2, 5, 5],
  [7, 3, 5, 5],
  [8, 3, 6, 4],
  [9, 3, 7, 4],
  [10, 4, 7, 4],
])('%i players share %i saboteur and %i digger cards, and hold %i cards', (players, saboteurs, diggers, hand) => {
  const { roles, spareRoles, hands, pile, nuggets } = deal(saboteur, players);
  const cards = [...roles.flat(), ...spareRoles];
  expect([count(cards, 'saboteur'), count(cards, 'digger'), spareRoles.length]).toEqual([saboteurs, diggers, 1]);
  expect([hands.map(({ length }) => length), pile.length]).toEqual([Array(players).fill(hand), 67 - players * hand]);
  expect([1, 2, 3].map((value) => count(nuggets, value))).toEqual([16, 8, 4]);
});

test.each([2, 12])('Saboteur 2 shuffles all 15 roles for %i players, sets 10 cards aside and deals 6', (players) => {
  const { roles, spareRoles, removed, pile, board } = deal(saboteur2, players);
  const cards = [...roles.flat(), ...spareRoles];
  const names = ['blue', 'green', 'boss', 'profiteer', 'geologist', 'saboteur'];
  expect(names.map((name) => count(cards, name))).toEqual([4, 4, 1, 1, 2, 3]);
  expect([removed.length, pile.length, board.options.bounds]).toEqual([10, 108 - 6 * players, 'open']);
});

test('any seat can start, the gold can be under any goal, and a round may have no saboteur', () => {
  const states = Array.from({ length: 40 }, (_, seed) => deal(saboteur, 3, String(seed)));
  expect(new Set(states.map(({ board }) => board.turn.seat)).size).toBe(3);
  const golds = states.map(({ goals }) => Object.keys(goals).find((cell) => goals[cell] === 'gold'));
  expect(new Set(golds)).toEqual(new Set(['8,-2', '8,0', '8,2']));
  expect(new Set(states.map(({ roles }) => count(roles.flat(), 'saboteur')))).toEqual(new Set([0, 1]));
});

test.each([saboteur, saboteur2])('a game of $id has three rounds, each with the whole box', (game) => {
  const chance = seededChance('rounds');
  let match = startMatch(game, seededHead(game, 4, 'rounds'));
  const box = game.census(match.state).toSorted();
  while (!game.outcome(match.state)) {
    const [seat] = game.waiting(match.state);
    match = playMove(match, seat, chance.pick(game.moves(viewOf(game, match.state, seat)))).match;
  }
  expect(match.state.board.results).toHaveLength(3);
  expect(game.census(match.state).toSorted()).toEqual(box);
});

test.each([
  [{ goals: { a: 'NE', b: 'NE', c: 'NE' } }, 'no goal is named gold'],
  [{ cards: { NS: 20 } }, 'too few cards for 4 players'],
  [{ cards: { 'NS+crystal': 50 } }, '"crystal" is not a feature of this game, which has none'],
  [{ deals: [{ upTo: 10, roles: { digger: 5 }, hand: 1 }] }, 'too few role cards for 6 players'],
])('card data that cannot be played is refused with its cause: %#', (change, cause) => {
  expect(() => parseInput(saboteur.content.schema, { ...saboteur.content.standard, ...change })).toThrow(cause);
});
