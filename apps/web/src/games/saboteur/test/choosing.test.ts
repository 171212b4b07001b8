import { expect, test } from '@jest/globals';
import { viewOf } from '@foolsgold/rules';
import { type Move, saboteur, saboteur2 } from '@foolsgold/rules/saboteur';
import { cardOfShape } from '@foolsgold/rules/tunnels';
import { type Input, objectionTo } from '../play/choosing.ts';
import type { Situation } from '../play/offer.ts';
import { promptOf } from '../words/prompt.ts';
import { after, moments, position } from './games.ts';

const CONFIRM: Input = { type: 'confirm' };
const TURN: Input = { type: 'turn' };
const pick = (index: number): Input => ({ type: 'card', index });
const tap = (key: string): Input => ({ type: 'tap', key });
const holding = (...hand: string[]): object => ({ hands: [hand, ['NS'], ['NS']] });

/** What a player would press to make a move, short of confirming it. */
function inputsFor(situation: Situation, move: Move): Input[] {
  const { hand } = situation.view.own;
  const named =
    move.type === 'lay' ? [cardOfShape(move.shape)] : 'cards' in move ? move.cards : 'card' in move ? [move.card] : [];
  const inputs = named.map((card, index) => pick(hand.indexOf(card) + index - named.indexOf(card)));
  if (move.type === 'discard' || move.type === 'shed') inputs.unshift({ type: move.type });
  const isIt = (other: Move | undefined): boolean => JSON.stringify(other) === JSON.stringify(move);
  const lit = after(situation, ...inputs).offer.lit.find(({ ways }) => ways.some(isIt));
  if (lit) inputs.push({ type: 'aim', key: lit.key });
  for (let turns = 0; turns < 4 && !isIt(after(situation, ...inputs).offer.move); turns++) inputs.push(TURN);
  return inputs;
}

test('every move of a game can be made through the controls, as a hint too, and only the confirmation sends it', () => {
  const kinds = new Set<string>();
  for (const { rules, before, step } of moments()) {
    const view = viewOf(rules, before.state, step.seat!);
    const text = step.entry.replace(/^\d+ /, '');
    const move = rules.moves(view).find((legal) => rules.makeMove(legal) === text)!;
    const isSlip = move.type === 'shed' && move.what === 'theft';
    for (const lesson of isSlip ? [[text]] : [null, [text]]) {
      const inputs = inputsFor({ rules, view, lesson }, move);
      expect(after({ rules, view, lesson }, ...inputs, CONFIRM).sent).toEqual([text]);
    }
    kinds.add(move.type === 'action' ? move.target.kind : move.type);
  }
  expect([...kinds].sort()).toEqual(['cell', 'discard', 'lay', 'seat', 'self', 'shed', 'steal', 'tool']);
});

test('a card that fits both ways is offered leading east, and can be turned', () => {
  const situation = position(saboteur, holding('NES'));
  expect(after(situation, pick(0), tap('cell 0,1')).sent).toEqual([]);
  expect(after(situation, pick(0), tap('cell 0,1'), tap('cell 0,1')).sent).toEqual(['lay NES 0,1']);
  expect(after(situation, pick(0), tap('cell 0,1'), TURN, CONFIRM).sent).toEqual(['lay NSW 0,1']);
});

test('a double repair asks about one tool, and switches to the other', () => {
  const situation = position(saboteur, {
    ...holding('repair-pick-lamp'),
    tools: [[], ['break-pick', 'break-lamp'], []],
  });
  const asked = (...inputs: Input[]): string => promptOf(after(situation, ...inputs).offer, situation.scene, false)[0];
  expect(asked(pick(0), tap('seat 1'))).toBe('Repair Bo’s pick?');
  expect(asked(pick(0), tap('seat 1'), TURN)).toBe('Repair Bo’s lamp?');
});

test('one card is discarded in Saboteur and up to three in Saboteur 2, the latest picks counting', () => {
  const inputs: Input[] = [{ type: 'discard' }, pick(0), pick(1), pick(2), pick(3), CONFIRM];
  const hand = holding('EW', 'NS', 'map', 'rockfall');
  expect(after(position(saboteur, hand), ...inputs).sent).toEqual(['discard rockfall']);
  expect(after(position(saboteur2, hand), ...inputs).sent).toEqual(['discard NS map rockfall']);
});

test('a refused place says why', () => {
  const tiles = { '1,0': 'E/W', '2,0': 'NESW' };
  const why = (given: object, place: string | number): string | undefined => {
    const situation = position(saboteur, { tiles, ...given });
    return objectionTo(situation, after(situation, pick(0)).offer, place)?.refused;
  };
  expect(why(holding('NW'), '3,0')).toBe('not-linked');
  expect(why(holding('NW'), '2,-1')).toBe('not-linked');
  expect(why(holding('EW'), '-1,0')).toBe('out-of-bounds');
  expect(why(holding('EW'), '0,1')).toBe('edge-mismatch');
  expect(why({ ...holding('NS'), tools: [['break-cart'], [], []] }, '0,1')).toBe('tool-broken');
  expect(why(holding('rockfall'), '0,0')).toBe('fixed-card');
  expect(why(holding('repair-lamp-cart'), 1)).toBe('not-broken');
});

test.each([
  ['repair-cart', [[], ['break-pick'], []], 'No such tool is broken'],
  ['break-cart', [[], ['break-cart'], ['break-cart']], 'Nothing left to break'],
  ['theft', [['theft'], [], []], 'You are a thief already'],
  ['handsoff', [[], [], []], 'Nobody plans a theft'],
  ['trap', [[], ['trap'], ['trap']], 'Nobody is left to trap'],
  ['free', [[], [], []], 'Nobody is trapped'],
  ['rockfall', [[], [], []], 'No card can fall'],
])('a %s that has no use says why', (card, tools, why) => {
  const situation = position(saboteur2, { ...holding(card), tools });
  expect(promptOf(after(situation, pick(0)).offer, situation.scene, false)[0]).toBe(why);
});

test.each([
  ['trap', 'Trapped: no paths, no gold.'],
  ['break-lamp', 'Broken tool: no paths.'],
])('a seat with a %s is told what holds it back before it picks a card', (burden, hint) => {
  const situation = position(saboteur2, { ...holding('EW'), tools: [[burden], [], []] });
  expect(promptOf(after(situation).offer, situation.scene, false)[1]).toBe(hint);
});
