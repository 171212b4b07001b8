import { expect, test } from '@jest/globals';
import { caverns } from '@foolsgold/rules/caverns';
import { openScenario } from '@foolsgold/rules/scenario';
import { played } from '../../tabletop/test/playing.ts';
import { TUTORIAL } from '../pages/tutorial.ts';

test('the lessons of Caverns are legal, fit a phone, and end in a win', () => {
  const { given, rivals, lessons } = TUTORIAL;
  let match = openScenario(caverns, { players: rivals.length + 1, given });
  for (const lesson of lessons) {
    expect(caverns.outcome(match.state)).toBeUndefined();
    expect(lesson.text().length).toBeLessThanOrEqual(170);
    match = played(match, [...lesson.moves.map((move) => `0 ${move}`), ...lesson.replies]);
  }
  expect(caverns.outcome(match.state)).toEqual({ winners: [0], scores: [14, 9, 11] });
});
