import { expect, test } from '@jest/globals';
import { highCard } from '../conformance/test/high-card.ts';
import {
  commitmentOf,
  faultAgainst,
  logHashOf,
  parseRecord,
  playEntry,
  replay,
  seededHead,
  startMatch,
} from '../index.ts';

const head = { ...seededHead(highCard, 2, 'a'), entropy: ['01', '02'] };
const start = startMatch(highCard, head);
const record = { ...head, log: [`0 show ${start.state.hands[0][0]}`, 'stop'] };
const receipt = { format: 1, commitment: commitmentOf(head.seed), seat: 1, entropy: '02', logHash: logHashOf(record) };

test("the seed and each seat's random input all change the deal", () => {
  const heads = [
    head,
    { ...head, seed: '0'.repeat(64) },
    { ...head, entropy: ['01', '03'] },
    { ...head, entropy: ['0', '102'] },
  ];
  expect(new Set(heads.map((each) => startMatch(highCard, each).state.pile.join())).size).toBe(4);
});

test('a stop is logged like a move, and nothing follows it', () => {
  const { steps, end } = replay(highCard, record);
  expect(steps.map(({ entry }) => entry)).toEqual(record.log);
  expect([playEntry(end, 'stop').refused, playEntry(end, '1 show 1').refused]).toEqual(['game-over', 'game-over']);
});

test.each([
  ['show 1', 'seat-missing'],
  ['2 show 1', 'no-such-seat'],
  [`0 show ${'1'.repeat(300)}`, 'move-too-long'],
])('the entry %# is refused: %s', (entry, code) => {
  expect(playEntry(start, entry).refused).toBe(code);
});

test.each([
  [{ log: ['1 show 1'] }, 'log[0]: "1 show 1" is refused: Not now.'],
  [{ version: 2 }, 'the match needs high-card version 2'],
  [{ seats: 4 }, 'high-card is for 2 to 3 players'],
  [{ format: 2 }, 'format: this build reads match format 1'],
  [{ seed: 'abc' }, 'seed: expected 64 hex digits'],
])('a record with %j does not replay', (change, cause) => {
  expect(() => replay(highCard, parseRecord({ ...record, ...change }))).toThrow(cause);
});

test.each([
  [{}, undefined],
  [{ seed: '0'.repeat(64) }, 'seed-changed'],
  [{ entropy: ['02', '01'] }, 'entropy-missing'],
  [{ entropy: ['03', '02'] }, 'log-changed'],
  [{ log: ['stop'] }, 'log-changed'],
  [{ options: { easy: true } }, 'log-changed'],
  [{ content: [] }, 'log-changed'],
])('a receipt held against a record with %j finds %s', (change, fault) => {
  expect(faultAgainst({ ...record, ...change }, receipt)).toBe(fault);
});

test('the hash of a log does not depend on the order of keys', () => {
  expect(logHashOf({ ...record, options: { a: 1, b: 2 } })).toBe(logHashOf({ ...record, options: { b: 2, a: 1 } }));
});
