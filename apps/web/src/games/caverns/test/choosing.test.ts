import { expect, test } from '@jest/globals';
import { type View, viewOf } from '@foolsgold/rules';
import { type Caverns, caverns, type Move } from '@foolsgold/rules/caverns';
import { aimedAt, NOTHING, offerOf, picked, type Selection, type Source } from '../play/offer.ts';
import { isIdle } from '../play/use-move-picker.ts';
import { moments, position } from './games.ts';

function reachable(view: View<Caverns>, moves: Move[], selection: Selection): Move[] {
  const offer = offerOf(view, moves, selection);
  const next = offer.lit.map((target) => aimedAt(view, offer, selection, target)!);
  if (offer.mayBluff && selection.targets.length === 0) next.push({ ...selection, bluffing: true });
  expect(offer.move ?? offer.need).toBeDefined();
  return [...(offer.move ? [offer.move] : []), ...next.flatMap((each) => reachable(view, moves, each))];
}

function sourceOf(move: Move, { own }: View<Caverns>): Source[] {
  if (move.type === 'set' || move.type === 'play') return [{ type: 'card', index: own.hand.indexOf(move.card) }];
  if (move.type === 'use') return [{ type: 'item', id: move.card }];
  if (move.type === 'choose') return [{ type: 'option', id: move.option }];
  return move.type === 'challenge' || move.type === 'shield' ? [{ type: move.type }] : [];
}

test('every legal move with a card, an item, an answer or a challenge can be tapped, and no tap is a dead end', () => {
  const kinds = new Set<string>();
  for (const { step } of [...moments()].filter((_, index) => index % 5 === 0)) {
    const [seat] = caverns.waiting(step.match.state);
    if (seat === undefined) continue;
    const view = viewOf(caverns, step.match.state, seat);
    const moves = caverns.moves(view);
    const wanted = moves.filter((move) => sourceOf(move, view).length > 0);
    const sources = new Map(wanted.flatMap((move) => sourceOf(move, view)).map((each) => [JSON.stringify(each), each]));
    const found = [...sources.values()].flatMap((source) => reachable(view, moves, { ...NOTHING, source }));
    expect(wanted.filter((move) => !found.includes(move))).toEqual([]);
    for (const move of wanted) kinds.add('as' in move ? 'lie' : move.type);
  }
  expect([...kinds].sort()).toEqual(['challenge', 'choose', 'lie', 'play', 'set', 'shield', 'use']);
});

test('a second tap on another player moves the aim, and one on the card puts it back', () => {
  const { view, moves } = position({ hands: [['ugly'], ['jab'], ['jab']] });
  const offer = (selection: Selection) => offerOf(view, moves, selection);
  const source = { type: 'card', index: 0 } as const;
  const held = picked(offer(NOTHING), NOTHING, source);
  const first = aimedAt(view, offer(held), held, 'seat 1')!;
  const second = aimedAt(view, offer(first), first, 'seat 2')!;
  expect([offer(held).move, caverns.makeMove(offer(second).move!)]).toEqual([undefined, 'set ugly p2']);
  expect(aimedAt(view, offer(second), second, 'creature 9')).toBeUndefined();
  expect(picked(offer(second), second, source)).toEqual(NOTHING);
});

test.each([
  ['no answer, among bots', 'jab', [true, true], true],
  ['no answer, with one other person at the table', 'jab', [true, false], false],
  ['an answer, among bots', 'jostle', [true, true], false],
])('with %s, whether the page passes by itself', (_, card, bots, passes) => {
  const hands = [
    ['hew', card],
    ['jab', 'jab'],
    ['jab', 'jab'],
  ];
  const { scene, moves } = position({ hands }, '0 set hew', '1 set jab', '2 set jab');
  const players = [false, ...bots].map((bot) => ({ ...scene.players[0]!, bot }));
  expect(isIdle({ ...scene, players }, moves)).toBe(passes);
});

test.each(['fire-flask', 'might'])('the page does not pass for a player who could use %s', (item) => {
  const given = { hands: Array.from({ length: 3 }, () => ['jab', 'jab']), items: [[item], [], []] };
  const { scene, moves } = position(given, '0 set jab', '1 set jab', '2 set jab');
  const players = [false, true, true].map((bot) => ({ ...scene.players[0]!, bot }));
  expect(isIdle({ ...scene, players }, moves)).toBe(false);
});
