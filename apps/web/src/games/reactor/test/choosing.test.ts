import { expect, test } from '@jest/globals';
import { isRefusal, playEntry } from '@foolsgold/rules';
import { figureAt, type Move, neighbour, reactor } from '@foolsgold/rules/reactor';
import { sceneAfter } from '../../tabletop/test/playing.ts';
import type { Selection, Situation } from '../play/selection.ts';
import { offerOf } from '../play/offer.ts';
import { isPickable } from '../play/tools.ts';
import { offerPrompt } from '../words/prompt.ts';
import { moments, position, situationOf } from './games.ts';

/** A hole in a sentence, a hex by its numbers, or the rule book's shorthand. */
const JARGON = /undefined|NaN|\d,\d|\bSP\b|in 36/;

const MOMENTS = moments().map(({ before, step }) => {
  const [seat, moveText] = [Number.parseInt(step.entry), step.entry.slice(2)];
  return { before, seat, move: reactor.parseMove(moveText) as Move, situation: situationOf(before.state, seat) };
});

/** What a player would pick for a move. */
function choiceFor({ field, seat, hand }: Situation, move: Move): Selection {
  const places = (...cards: string[]) => cards.map((card, index) => hand.indexOf(card) + index - cards.indexOf(card));
  switch (move.type) {
    case 'side':
    case 'pick':
    case 'step':
      return move;
    case 'start':
      return { start: move.hex, hex: neighbour(move.hex, move.facing) };
    case 'face':
      return { tool: 'face', hex: neighbour(figureAt(field, seat).hex, move.facing) };
    case 'scan':
      return { tool: 'scan', hex: move.hex };
    case 'attack':
      return { cards: places(move.card), hex: figureAt(field, move.target).hex };
    case 'play':
      return { cards: places(move.card), hex: move.hex ?? undefined };
    case 'react':
      return { cards: places(move.card) };
    case 'plant':
      return { tool: 'plant', cards: places(move.card) };
    case 'end':
      return { tool: 'end', cards: places(...move.cards) };
    default:
      return move.type === 'pass' ? {} : { tool: move.type };
  }
}

test('every move that bots make can be made on the board, also as a hint, and has a prompt in plain words', () => {
  for (const { before, seat, move, situation } of MOMENTS) {
    const selection = choiceFor(situation, move);
    const scene = sceneAfter(reactor, { match: before, events: [] }, seat);
    for (const lesson of [null, [move]]) {
      const offer = offerOf({ ...situation, lesson }, selection)!;
      expect(offer.moves).toEqual(move.type === 'pass' ? [] : [move]);
      for (const picked of [{}, selection]) {
        expect(offerPrompt(scene, situation, offerOf(situation, picked)!, picked).join(' ')).not.toMatch(JARGON);
      }
    }
  }
  expect(new Set(MOMENTS.map(({ move }) => move.type)).size).toBe(14);
});

test('a walk costs what its hex says, and warns exactly when it would reveal', () => {
  const hiding = MOMENTS.filter(
    ({ situation: { field, seat }, move }) => move.type === 'step' && field.units[seat].hidden,
  );
  const warnings = new Set();
  for (const { before, seat, situation } of hiding.filter((_, index) => index % 6 === 0)) {
    for (const { moves, cost, warns } of offerOf(situation, {})!.spots) {
      let match = before;
      for (const move of moves) {
        const step = playEntry(match, `${seat} ${reactor.makeMove(move)}`);
        if (!isRefusal(step)) match = step.match;
      }
      const { hidden, body } = match.state.caskets[seat];
      expect(warns).toBe(!hidden);
      // Where being found ends the game, the walk ends early.
      expect(match.state.ending ? cost : figureAt(situation.field, seat).sp - body!.sp).toBe(cost);
      warnings.add(warns);
    }
  }
  expect(warnings.size).toBe(2);
});

test('a walk shows the chance to hit from where it ends, with the steps counted', () => {
  const situation = position({
    hexes: ['2,8', '6,8'],
    facings: ['E', 'W'],
    hidden: [false, false],
    hands: [['glaive'], []],
  });
  expect(offerOf(situation, { hex: '4,8' })!.aim).toBeUndefined();
  expect(offerOf(situation, { hex: '5,8' })!.aim).toMatchObject({
    card: 'glaive',
    percent: 42,
    forecast: { hits: 15 },
  });
});

test('a hint to discard one of two like cards lets go of the other once one is picked', () => {
  const situation = position({ hands: [['brace', 'brace', 'stride'], []] });
  const hinted = { ...situation, lesson: [{ type: 'end', cards: ['brace', 'stride'] }] } as const;
  expect([0, 1, 2].map((index) => isPickable(hinted, { tool: 'end', cards: [0] }, index))).toEqual([true, false, true]);
});
