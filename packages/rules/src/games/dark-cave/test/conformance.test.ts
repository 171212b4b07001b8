import { expect, test } from '@jest/globals';
import { checkConformance } from '../../../conformance/index.ts';
import { byKind } from '../../../conformance/test/by-kind.ts';
import { seededChance, seededHead, startMatch, viewOf } from '../../../index.ts';
import { darkCave, PRESETS } from '../index.ts';

const { standard } = darkCave.content;
/** Random play never gets far, so goals beside the start bring in reveals, escapes and the early ending. */
const shallow = { ...standard, deals: standard.deals.map((deal) => ({ ...deal, goalDistance: 1 })) };

test.each([
  ['the standard game', { games: 1 }],
  ['a shallow cave', { games: 2, content: shallow, choose: byKind(darkCave) }],
  [
    'a shallow cave by the rulebook',
    { games: 1, content: shallow, choose: byKind(darkCave), options: PRESETS.rulebook },
  ],
])('%s keeps the Game contract at every player count', (seed, settings) => {
  const { fault, coverage } = checkConformance(darkCave, { seed, ...settings });
  expect(fault && `${fault.law}: ${fault.detail}`).toBeNull();
  expect(coverage.games).toBe(7 * settings.games);
  expect(coverage.movesCompared).toBeGreaterThan(coverage.positions);
});

const { state } = startMatch(darkCave, seededHead(darkCave, 5, 'secrets'));

test.each(['roles', 'aside', 'goals', 'hands', 'pile', 'removed'])('scrambling deals the %s anew', (secret) => {
  const chance = seededChance(secret);
  const twins = Array.from({ length: 20 }, () => JSON.stringify(darkCave.scramble(state, 0, chance)[secret]));
  expect(new Set(twins).size).toBeGreaterThan(1);
});

test('an imagined state holds the cards of the box, with the levels in order', () => {
  const imagined = darkCave.imagine(viewOf(darkCave, state, 0), seededChance('imagine'));
  expect(darkCave.census(imagined).toSorted()).toEqual(darkCave.census(state).toSorted());
  const third = darkCave.content.schema.parse(standard).levels[2];
  expect(imagined.pile.slice(-15).filter((card) => !(card in third))).toEqual([]);
});
