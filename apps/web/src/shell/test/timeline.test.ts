import { eventsFor } from '@foolsgold/rules';
import { expect, test } from '@jest/globals';
import { sceneAt, timelineOf, turnAfter, turnBefore } from '../replay/timeline.ts';
import { played, rules } from './played.ts';

const { record, steps } = played('timeline');
const { state } = steps[9]!.match;
const claims = rules.claims(rules.shared(state)).map((claim) => ({ ...claim, by: 0, after: 10 }));
const timeline = timelineOf(rules, 'id', { ...record, claims });
const last = steps.length;

test("a seat's eyes see what that seat saw, and no more", () => {
  const told = steps.slice(0, 10).flatMap((step) => eventsFor(step.events, 2));
  expect(sceneAt(timeline, 10, 2)).toMatchObject({ seat: 2, own: rules.own(state, 2), open: null, events: told });
  expect(sceneAt(timeline, 10, 'spectator')).toMatchObject({ seat: null, own: null, open: null });
  expect(sceneAt(timeline, 10, 'open').open).toEqual(state);
});

test('a claim appears when it was made, and its truth only with everything open or at the end', () => {
  const truths = claims.map((claim) => rules.isTrue(state, claim));
  const truthsAt = (...where: [number, 1 | 'open']) => sceneAt(timeline, ...where).claims.map(({ truth }) => truth);
  expect(new Set(truths)).toEqual(new Set([true, false]));
  expect(truthsAt(9, 'open')).toEqual([]);
  expect(truthsAt(10, 1)).toEqual(truths.map(() => null));
  expect(truthsAt(10, 'open')).toEqual(truths);
  expect(truthsAt(last, 1)).toEqual(truths);
});

test('skipping by turns passes over moves, goes both ways alike, and stops at the ends', () => {
  const stops = [0];
  while (stops.at(-1)! < last) stops.push(turnAfter(timeline, stops.at(-1)!));
  expect(stops.length).toBeGreaterThan(3);
  expect(stops.length).toBeLessThan(last);
  expect(stops.slice(1).map((stop) => turnBefore(timeline, stop))).toEqual(stops.slice(0, -1));
  expect([turnBefore(timeline, 0), turnAfter(timeline, last)]).toEqual([0, last]);
});
