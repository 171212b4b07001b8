import { seededChance, viewOf } from '@foolsgold/rules';
import { darkCave } from '@foolsgold/rules/dark-cave';
import { sharp } from '@foolsgold/bots/dark-cave';
import { expect, test } from '@jest/globals';
import { adviceOn } from '../../../shell/table/advice.ts';
import { offerOf } from '../play/offer.ts';
import { moments, sceneOf } from './games.ts';

const NOTHING_CHOSEN = { picked: [], discarding: false };

test('whatever a hint advises, the board has something to point at', () => {
  const chance = seededChance('hints');
  let walks = 0;
  for (const { step } of moments(3)) {
    const [seat] = darkCave.waiting(step.match.state);
    if (seat === undefined || chance.below(3) > 0) continue;
    const lesson = adviceOn(darkCave, sharp, sceneOf(step, seat));
    const offer = offerOf({ view: viewOf(darkCave, step.match.state, seat), lesson }, NOTHING_CHOSEN);
    const choices = [...offer.lit, ...offer.deeds, ...offer.playable, ...offer.discardable].filter(Boolean);
    expect({ lesson, isOffered: choices.length > 0 }).toEqual({ lesson, isOffered: true });
    walks += lesson[0].startsWith('step') ? 1 : 0;
  }
  expect(walks).toBeGreaterThan(5);
});
