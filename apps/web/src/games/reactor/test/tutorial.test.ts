import { expect, test } from '@jest/globals';
import { reactor } from '@foolsgold/rules/reactor';
import { openScenario } from '@foolsgold/rules/scenario';
import { played } from '../../tabletop/test/playing.ts';
import { reactorListing } from '../listing.ts';
import { TUTORIAL } from '../pages/tutorial.ts';

test('the lessons of the Sabotage Mission play by the options that the page deals, are legal, fit a phone, and end in an escape', () => {
  const { given, options, lessons } = TUTORIAL;
  expect(reactorListing.options).toMatchObject(options as Record<string, unknown>);
  let match = openScenario(reactor, { players: 2, options, given });
  for (const lesson of lessons) {
    expect(reactor.outcome(match.state)).toBeUndefined();
    expect(lesson.text().length).toBeLessThanOrEqual(170);
    // As the lessons say, neither the scan nor the sensors find the learner before the blast.
    expect(match.state.caskets[0].hidden).toBe(match.state.destroyed.length === 0);
    match = played(match, [...lesson.moves.map((move) => `0 ${move}`), ...lesson.replies]);
  }
  expect(match.state.ending).toMatchObject({ cause: 'escaped', winner: 'saboteur' });
});
