import { expect, test } from '@jest/globals';
import type { CaveView } from '@foolsgold/rules/dark-cave';
import { NOTHING, offerOf } from '../play/offer.ts';
import type { CaveScene } from '../scene.ts';
import { harmsOneself, promptOf } from '../words/prompt.ts';
import { viewAfter } from './games.ts';

/** What is said before the commit, with the action card in hand if the turn is at its card. */
function preview(view: CaveView, aim: string) {
  const picked = view.shared.turn.phase === 'card' ? [view.own.hand.findIndex((card) => card !== 'NS')] : [];
  const offer = offerOf({ view, lesson: null }, { ...NOTHING, picked, aim })!;
  const scene = { ...view, players: ['Ada', 'Bo', 'Cy'].map((name) => ({ name })) } as unknown as CaveScene;
  return [promptOf(offer, scene)[1], harmsOneself(offer, scene)];
}

const holding = (card: string) => ({ hands: [[card, 'NS'], ['NS'], ['NS']] });
const LAIR = { ...holding('goblin'), tiles: { '1,0': 'EW+hole' } };

test.each([
  [['0,0', '0,0', '0,0'], undefined, false],
  [['0,0', '1,0', '1,0'], 'Attacks Bo and Cy. It takes 1 gold.', false],
  [['1,0', '0,0', '0,0'], 'Attacks your own dwarf! It takes 1 gold.', true],
  [['1,0', '1,0', '0,0'], 'Attacks your own dwarf, and Bo! It takes 1 gold.', true],
])('a summons with the dwarfs on %j names its victims', (dwarfs, said, warns) => {
  expect(preview(viewAfter({ ...LAIR, dwarfs }), 'space 1,0')).toEqual([said, warns]);
});

test('a route says whom a creature attacks, and what an ambush does', () => {
  const given = { ...LAIR, dwarfs: ['0,0', '0,0', '1,0'] };
  const apart = { ...LAIR, dwarfs: ['0,0', '0,0', '0,0'] };
  expect(preview(viewAfter(apart, '0 goblin 1,0'), 'space 0,0')).toEqual([
    'Attacks your own dwarf, and Bo and Cy! It takes 1 gold.',
    true,
  ]);
  expect(preview(viewAfter(given, '0 goblin 1,0'), 'space 1,0')).toEqual([
    'You will be attacked! It takes 1 gold.',
    true,
  ]);
});

test('a route over a bridge into a tunnel names both tolls', () => {
  const view = viewAfter({ ...holding('NS'), tiles: { '1,0': 'EW+bridge', '2,0': 'EW+tunnel' } }, '0 discard NS');
  expect(preview(view, offerOf({ view, lesson: null }, NOTHING)!.lit.at(-1)!.key)[0]).toBe('Costs a card and 1 gold.');
});

test('a rockfall says that it buries gold, and a swap how many cards change hands', () => {
  const view = viewAfter({ ...holding('rockfall'), tiles: { '1,0': 'EW+vein', '-1,0': 'EW' } });
  expect(['cell 1,0', 'cell -1,0'].map((aim) => preview(view, aim)[0])).toEqual(['Its gold is lost.', undefined]);
  expect(preview(viewAfter(holding('swap')), 'seat 1')[0]).toBe('You give 1 card and get 1.');
});
