import { expect, test } from '@jest/globals';
import { advance } from '../hall/advance.ts';
import { NOTHING, offerOf, type Selection } from '../play/offer.ts';
import { progressOf, promptLines } from '../words/prompt.ts';
import { position } from './games.ts';

const SET = ['0 set hew', '1 set jab', '2 set jab'];
const PASS = ['0 pass', '1 pass', '2 pass'];
const hands = [
  ['hew', 'trip', 'ugly'],
  ['jab', 'jab'],
  ['jab', 'jab'],
];

function headline({ scene, view, moves }: ReturnType<typeof position>, selection: Partial<Selection>): string {
  const whole = { ...NOTHING, ...selection };
  return promptLines(scene, scene.shared, offerOf(view, moves, whole), whole)[0];
}

test('the victims of a card and of a flask are named before the commit', () => {
  const given = { hands, items: [['fire-flask'], [], []] };
  expect([
    headline(position(given), { source: { type: 'card', index: 2 }, targets: ['seat 2'] }),
    headline(position(given, ...SET), { source: { type: 'item', id: 'fire-flask' } }),
    headline(position(given, ...SET, ...PASS), { source: { type: 'card', index: 0 }, targets: ['blow 1'] }),
  ]).toEqual(['Called You Ugly. Target: Cy.', 'Fire Flask. Hits Bo and Cy.', 'Trip. Target: Bo.']);
});

test('an attack that has lost its last victim lists nobody', () => {
  const { scene } = position({ hands }, ...SET, ...PASS, ...PASS);
  const [strike] = scene.shared.strikes;
  const spared = advance(scene.shared, { type: 'struck', strike });
  expect(promptLines(scene, scene.shared, undefined, NOTHING)[0]).toMatch(/^You are about to take/);
  expect(promptLines(scene, spared, undefined, NOTHING)[0]).toBe('The attack will hit nobody.');
});

test.each([
  [8, 'Next: Encounter 9 of 9'],
  [9, 'Over after 9 encounters'],
])('after encounter %i the banner says what comes, if anything does', (number, said) => {
  const { scene } = position({ hands, number, creatures: [30] }, ...SET, ...PASS, ...PASS);
  expect(progressOf(scene, scene.shared)).toBe(said);
});
