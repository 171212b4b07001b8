import { expect, test } from '@jest/globals';
import { eventsFor, playEntry, seededChance, viewOf } from '../../../index.ts';
import { openScenario } from '../../../scenario/index.ts';
import { darkCave } from '../index.ts';

/** The hands that seat 0 imagines for seat 1, after it drew boots and a web and then swapped hands with that seat. */
function handsImagined(later, remembers = true) {
  const hands = [
    ['swap', 'NS', 'EW'],
    ['rat', 'axe', 'peek'],
  ];
  let match = openScenario(darkCave, { players: 2, given: { hands, deck: ['boots', 'web', 'NES', 'NEW', 'goblin'] } });
  const events = [];
  for (const entry of ['0 discard EW NS', '0 end', '1 discard rat', '1 end', '0 swap 1', '0 end', ...later]) {
    const step = playEntry(match, entry);
    ({ match } = step);
    events.push(...eventsFor(step.events, 0));
  }
  const [view, chance] = [viewOf(darkCave, match.state, 0), seededChance('imagine')];
  const memory = remembers ? { events, claims: [] } : undefined;
  return Array.from({ length: 30 }, () => darkCave.imagine(view, chance, memory).hands[1]);
}

const shareWith = (hands, card) => hands.filter((hand) => hand.includes(card)).length / hands.length;

test('cards that were given up in a swap are imagined where they went', () => {
  const hands = handsImagined([]);
  expect([shareWith(hands, 'boots'), shareWith(hands, 'web')]).toEqual([1, 1]);
  expect(shareWith(handsImagined([], false), 'boots')).toBeLessThan(0.5);
});

test('they are gone once they are played, and may be gone after a discard', () => {
  const played = handsImagined(['1 boots 1', '1 end']);
  expect(shareWith(played, 'boots')).toBeLessThan(0.5);
  expect(shareWith(played, 'web')).toBe(1);
  const share = shareWith(handsImagined(['1 discard web', '1 end']), 'web');
  expect(share).toBeGreaterThan(0.3);
  expect(share).toBeLessThan(1);
});
