import { expect, test } from '@jest/globals';
import { viewOf } from '@foolsgold/rules';
import { saboteur, saboteur2 } from '@foolsgold/rules/saboteur';
import { openScenario } from '@foolsgold/rules/scenario';
import { played } from '../../tabletop/test/playing.ts';
import { FIRST_TUTORIAL, SECOND_TUTORIAL } from '../pages/tutorials.ts';
import { NOTHING, offerOf } from '../play/offer.ts';

test.each([
  ['Saboteur', saboteur, FIRST_TUTORIAL, [4, 0, 2]],
  ['Saboteur 2', saboteur2, SECOND_TUTORIAL, [6, 0, 1]],
])('the lessons of %s are legal and on offer, fit a phone, and end in a win', (_, rules, tutorial, scores) => {
  const { given, options, rivals, lessons } = tutorial;
  let match = openScenario(rules, { players: rivals.length + 1, options, given });
  for (const lesson of lessons) {
    const { moves, replies } = lesson;
    expect(rules.outcome(match.state)).toBeUndefined();
    expect(lesson.text().length).toBeLessThanOrEqual(170);
    const offer = offerOf({ rules, view: viewOf(rules, match.state, 0), lesson: moves }, NOTHING);
    expect(offer !== undefined).toBe(moves.length > 0);
    match = played(match, [...moves.map((move) => `0 ${move}`), ...replies]);
  }
  expect(rules.outcome(match.state)).toEqual({ winners: [0], scores });
});
