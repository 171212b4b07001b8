import { expect, test } from '@jest/globals';
import { claimCountsOf } from './belief.ts';

const lie = { by: 0, about: 'goal', says: 'gold', after: 0, truth: false };
const says = (by: number, text: string, more = {}) => ({ ...lie, by, says: text, ...more });
/** Each seat's mark on seat 0. */
const marksOf = (...marks) => marks.map((mark) => [mark, null, null, null]);

test.each<[string, object, string]>([
  ['nobody takes a side', {}, 'open'],
  ['another says the same', { claims: [lie, says(1, 'gold')] }, 'believed'],
  ['another says otherwise', { claims: [lie, says(1, 'stone')] }, 'doubted'],
  ['the sides are level', { claims: [lie, says(1, 'gold'), says(2, 'stone')] }, 'open'],
  ['another said the same before', { claims: [says(1, 'gold'), lie] }, 'open'],
  ['another thinks again later', { claims: [lie, says(1, 'gold'), says(1, 'stone')] }, 'believed'],
  ['another speaks of something else', { claims: [lie, says(1, 'gold', { about: 'exit' })] }, 'open'],
  ['the marks are for the liar', { marks: marksOf('foe', 'friend', 'unsure', null) }, 'believed'],
  ['the marks are against', { marks: marksOf(null, 'friend', 'foe', 'foe') }, 'doubted'],
  ['a friend contradicts it', { claims: [lie, says(1, 'stone')], marks: marksOf(null, 'friend') }, 'doubted'],
  ['only its victim denies it', { claims: [says(0, 'thief', { about: 1 }), says(1, 'loyal', { about: 1 })] }, 'open'],
  ['it was in an earlier round', { claims: [{ ...lie, round: 1 }], marks: marksOf(null, 'foe'), lastRound: 2 }, 'open'],
  ['it was in the last', { claims: [{ ...lie, round: 2 }], marks: marksOf(null, 'foe'), lastRound: 2 }, 'doubted'],
])('a lie, when %s', (_, talk, fate) => {
  expect(claimCountsOf({ claims: [lie], marks: [], ...talk }, 0)).toEqual({
    made: 1,
    lies: 1,
    believed: Number(fate === 'believed'),
    doubted: Number(fate === 'doubted'),
  });
});

test("a bot's remark is no part of the record of its seat, but takes a side", () => {
  const remark = (by: number) => says(by, 'gold', { reason: { kind: 'agrees', claim: 0 }, truth: false });
  const talk = { claims: [lie, remark(1), remark(0)], marks: [] };
  expect(claimCountsOf(talk, 0)).toEqual({ made: 1, lies: 1, believed: 1, doubted: 0 });
});

test('a true claim is no lie, whoever doubts it', () => {
  const talk = { claims: [{ ...lie, truth: true }, says(1, 'stone')], marks: marksOf(null, 'foe') };
  expect(claimCountsOf(talk, 0)).toEqual({ made: 1, lies: 0, believed: 0, doubted: 0 });
});
