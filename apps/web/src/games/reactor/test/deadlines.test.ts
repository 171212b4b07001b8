import { expect, test } from '@jest/globals';
import { offerOf } from '../play/offer.ts';
import type { Selection } from '../play/selection.ts';
import { offerPrompt } from '../words/prompt.ts';
import { warningOf } from '../words/warnings.ts';
import { seenAfter } from './games.ts';

const END: Selection = { tool: 'end' };
const BLAST: Selection = { tool: 'detonate' };
const CAST = { factions: ['elves', 'church'], hexes: ['2,9', '11,4'], hands: [['brace'], []] };

function seen(variant: string, given: object): ReturnType<typeof seenAfter> {
  return seenAfter({ options: { variant }, given: { ...CAST, ...given } }, [], 0);
}

test.each<[string, object, Selection, RegExp]>([
  ['time-bomb', { round: 5, charges: [1, 2] }, END, /^$/],
  ['time-bomb', { round: 6, charges: [1, 2] }, END, /too few charges/],
  ['time-bomb', { round: 6, charges: [1, 2] }, { hex: '2,6' }, /^$/],
  ['time-bomb', { round: 6, charges: [1, 2] }, { hex: '2,5' }, /too little energy to plant/],
  ['time-bomb', { round: 6, charges: [1, 2] }, { tool: 'plant', cards: [0] }, /^$/],
  ['time-bomb', { round: 6, charges: [1, 2, 3] }, END, /^$/],
  ['time-bomb', { round: 7, charges: [1, 2, 3] }, END, /never go off/],
  ['time-bomb', { round: 7, charges: [1, 2, 3] }, { hex: '2,4' }, /^$/],
  ['time-bomb', { round: 7, charges: [1, 2, 3] }, { hex: '2,3' }, /too little energy to detonate/],
  ['time-bomb', { round: 7, charges: [1, 2, 3], sp: [1, 0] }, { cards: [0] }, /too little energy to detonate/],
  ['time-bomb', { round: 7, charges: [1, 2, 3] }, BLAST, /^This reveals you!$/],
  ['time-bomb', { round: 7, charges: [1, 2] }, BLAST, /no second blast/],
  ['time-bomb', { round: 8, charges: [1, 2, 3] }, END, /^$/],
  ['duel', { round: 7, charges: [1, 2, 3] }, END, /^$/],
  ['duel', { round: 9, charges: [1, 2] }, END, /too few charges/],
  ['duel', { round: 10, charges: [1, 2, 3] }, END, /never go off/],
  ['duel', { round: 10, charges: [1, 2, 3] }, { tool: 'plant', cards: [0] }, /never go off/],
  ['duel', { round: 7, charges: [1, 2] }, BLAST, /^This reveals you!$/],
  ['duel', { round: 8, charges: [1, 2] }, BLAST, /no second blast/],
  ['duel', { charges: [4], hp: [8, 9] }, BLAST, /will kill you/],
  ['duel', { charges: [4], hp: [9, 9] }, BLAST, /^This reveals you!$/],
  ['reversed', { round: 9, turn: 0 }, END, /^$/],
  ['reversed', { round: 10, turn: 0 }, END, /You will lose/],
])('%s at %j: %j warns %p', (variant, given, selection, warning) => {
  const { situation } = seen(variant, given);
  const offer = offerOf(situation, selection)!;
  expect(offer.moves).not.toEqual([]);
  expect(warningOf(situation, offer)).toMatch(warning);
});

test('a charge that is planted in the last round is too late, and no blast is urged', () => {
  const { scene, situation } = seenAfter({ given: { ...CAST, round: 10, charges: [1, 2] } }, ['0 plant 4 brace'], 0);
  expect(offerPrompt(scene, situation, offerOf(situation, {})!, {})[1]).toMatch(/^It is too late/);
});

test('ending the last turn of a getaway warns that it loses', () => {
  const { situation } = seen('duel', { destroyed: [1, 2, 3], hidden: [false, false] });
  const last = { ...situation, field: { ...situation.field, round: situation.field.lastRound } };
  expect([situation, last].map((each) => warningOf(each, offerOf(each, END)!))).toEqual([
    '',
    'You will lose: this is the last turn to escape.',
  ]);
});

test.each([
  [6, [1, 2], 'Last turn to plant! You need one more charge.'],
  [7, [1, 2, 3], 'Detonate in this turn, or never. Keep 1 energy for it.'],
  [7, [1, 2], 'It is too late for the reactors. Only a kill can still win.'],
])('round %i of Time bomb with charges on %j begins with a word on the deadline', (round, charges, word) => {
  const { scene, situation } = seen('time-bomb', { round, charges });
  expect(offerPrompt(scene, situation, offerOf(situation, {})!, {})[1]).toBe(word);
});
