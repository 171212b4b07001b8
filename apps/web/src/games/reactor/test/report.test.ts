import { expect, test } from '@jest/globals';
import { type Event, reactor } from '@foolsgold/rules/reactor';
import { sceneAfter } from '../../tabletop/test/playing.ts';
import { totalOf } from '../report/blows.ts';
import { happeningsOf, newsOf } from '../report/happenings.ts';
import type { HallScene } from '../scene.ts';
import { tellHappening, tellNews } from '../words/report.ts';
import { describeEvent, reasonOf } from '../words/story.ts';
import { moments, seenAfter } from './games.ts';

const AMBUSH = {
  turn: 1,
  factions: ['elves', 'church'],
  hexes: ['3,8', '5,8'],
  facings: ['W', 'W'],
  hands: [['brace'], ['verdict', 'ember']],
};

function newsFor(scene: HallScene): string {
  const news = newsOf(happeningsOf(scene.shared, scene.events), scene.seat)!;
  return tellNews(scene, news).join(' ').replaceAll('\u00a0', ' ');
}

test('it stays on the board that I was found and hit, and why the card dealt what it did', () => {
  const entries = ['1 step 4,8', '1 attack verdict 0', '1 end'];
  const { scene } = seenAfter({ given: AMBUSH }, entries, 0);
  const lost = 28 - scene.shared.units[0].figure!.hp;
  const told = new RegExp(`^The sensors found you\\. Verdict cost you ${lost} HP: 4 on the card, \\+3 from behind`);

  expect(newsFor(scene)).toMatch(told);
  expect(newsFor(seenAfter({ given: AMBUSH }, [...entries, '0 step 2,8', '0 end'], 0).scene)).toMatch(told);
  expect(newsFor(seenAfter({ given: AMBUSH }, entries, 1).scene)).toMatch(/^The sensors found Ada. Verdict cost Ada/);
  expect(scene.events.map((event) => describeEvent(event, scene))).toContainEqual(
    expect.stringContaining('That is 4 on the card, +3 from behind'),
  );
});

test('armour has its term in the sum', () => {
  const { scene } = seenAfter({ given: { ...AMBUSH, armour: [3, 0] } }, ['1 step 4,8', '1 attack verdict 0'], 0);
  expect(newsFor(scene)).toContain('−3 for armour');
});

test('of several hits in a turn the last is worked out, and all are added up', () => {
  const { scene } = seenAfter({ given: AMBUSH }, ['1 step 4,8', '1 attack verdict 0', '1 attack ember 0'], 0);
  expect(newsFor(scene)).toMatch(new RegExp(`Ember .* ${28 - scene.shared.units[0].figure!.hp} HP in that turn`));
});

test('in whole games, the terms of every attack add up to the hit points that it took', () => {
  const games: HallScene[] = [];
  let events: Event[] = [];
  for (const { step } of moments()) {
    const scene = sceneAfter(reactor, step, 0);
    events.push(...scene.events);
    if (!scene.shared.ending) continue;
    games.push({ ...scene, events });
    events = [];
  }
  const causes = new Set<string>();
  for (const scene of games) {
    const happenings = happeningsOf(scene.shared, scene.events);
    const blows = happenings.flatMap(({ blow }) => blow ?? []);
    const losses = scene.events.flatMap((event) =>
      event.type === 'harmed' && event.by === 'attack' ? event.damage : [],
    );
    expect(blows.flatMap(({ lost }) => lost || [])).toEqual(losses);
    for (const { terms, lost, attack } of blows) {
      expect(totalOf(terms)).toBe(lost ?? totalOf(terms));
      // Only a last hit can be cut short, so no other needs that term to come out right.
      const isCutShort = terms.some(({ cause }) => cause === 'excess');
      const { fallen, figure } = scene.shared.units[attack.target];
      expect(!isCutShort || fallen || figure!.returned).toBe(true);
      for (const { cause } of terms) causes.add(cause);
    }
    const sentences = happenings.map((happening) => tellHappening(scene, happening).join(' '));
    expect(sentences.filter((text) => !/^[A-Z]/.test(text) || /undefined|NaN|\d,\d|\bSP\b/.test(text))).toEqual([]);
  }
  expect([...causes]).toEqual(expect.arrayContaining(['card', 'roll', 'reaction', 'dice']));
});

test('an ending names who fell and to what, from the side of whoever reads it', () => {
  const opening = { given: { ...AMBUSH, hp: [1, 31] } };
  const reasons = [0, 1].map((seat) => {
    const { scene } = seenAfter(opening, ['1 step 4,8', '1 attack verdict 0'], seat);
    return reasonOf(scene, scene.shared.ending!);
  });
  expect(reasons).toEqual(['Verdict brought you down.', 'Verdict brought Ada down.']);
});

test.each([
  [{ given: { charges: [4], hp: [6, 31], hexes: ['2,9', '11,4'] } }, ['0 detonate'], 'The shockwave brought you down.'],
  [{ given: { round: 10, destroyed: [1] } }, ['0 end', '1 end'], 'Time ran out with 1 of 3 reactors destroyed.'],
  [
    { options: { variant: 'reversed' }, given: { round: 10 } },
    ['1 end', '0 end'],
    'Time ran out before the search found Bo.',
  ],
  [{ players: 3, given: { round: 10 } }, ['0 end', '1 end', '2 end'], 'Time ran out with someone still at large.'],
  [
    { players: 1, options: { soloGoal: 'uncaught' }, given: { hexes: ['3,8', '7,8'] } },
    ['0 step 4,8'],
    'The search found you.',
  ],
])('%j then %j ends with "%s"', (opening, entries, reason) => {
  const { scene } = seenAfter(opening, entries, 0);
  expect(reasonOf(scene, scene.shared.ending!)).toBe(reason);
});
