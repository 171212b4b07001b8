import { expect, test } from '@jest/globals';
import { viewOf } from '@foolsgold/rules';
import { darkCave } from '@foolsgold/rules/dark-cave';
import { openScenario } from '@foolsgold/rules/scenario';
import { tutorial } from '../pages/tutorial.ts';
import { NOTHING, offerOf } from '../play/offer.ts';
import { played } from './games.ts';

const { given, rivals, lessons } = tutorial;

test.each(['one', 'two', 'three'])(
  'the lessons are legal, on offer and end in a win, whatever chance does (%s)',
  (seed) => {
    let match = openScenario(darkCave, { players: rivals.length + 1, given, seed });
    for (const { moves, replies } of lessons) {
      expect(darkCave.outcome(match.state)).toBeUndefined();
      const offer = offerOf({ view: viewOf(darkCave, match.state, 0), lesson: moves }, NOTHING);
      expect(offer !== undefined).toBe(moves.length > 0);
      match = played(match, [...moves.map((move) => `0 ${move}`), ...replies]);
    }
    expect(darkCave.outcome(match.state)).toEqual({ winners: [0], scores: { blue: 8, yellow: 0 } });
  },
);

test('each lesson fits the coach on a phone', () => {
  expect(lessons.map((lesson) => lesson.text()).filter(({ length }) => length > 170)).toEqual([]);
});
