import { expect, test } from '@jest/globals';
import { checkConformance } from '../../../conformance/index.ts';
import { byKind } from '../../../conformance/test/by-kind.ts';
import { seededChance, seededHead, startMatch } from '../../../index.ts';
import { saboteur, saboteur2 } from '../../saboteur-2/family.ts';

/** Random play never reaches the goals, so near ones bring in the reveals, the nuggets and the doors. */
const near = ({ content }) => ({ ...content.standard, goalDistance: 2 });

test.each([
  ['Saboteur', saboteur, { options: { rounds: 1 } }],
  ['Saboteur in a short mine', saboteur, { content: near(saboteur), options: { brokenToolsForfeit: true } }],
  ['Saboteur 2', saboteur2, { options: { rounds: 1 } }],
  ['Saboteur 2 in a short mine', saboteur2, { content: near(saboteur2), options: { bounds: 'confined', rounds: 2 } }],
])('%s keeps the Game contract at every player count', (seed, game, settings) => {
  const { fault, coverage } = checkConformance(game, { seed, games: 1, choose: byKind(game), ...settings });
  expect(fault && `${fault.law}: ${fault.detail}`).toBeNull();
  expect(coverage.movesCompared).toBeGreaterThan(coverage.positions / 2);
});

test.each(['roles', 'spareRoles', 'goals', 'hands', 'pile', 'nuggets', 'purses'])(
  'scrambling deals the %s anew',
  (secret) => {
    const { state } = startMatch(saboteur, seededHead(saboteur, 5, 'secrets'));
    const chance = seededChance(secret);
    const twins = Array.from({ length: 20 }, () => JSON.stringify(saboteur.scramble(state, 0, chance)[secret]));
    expect(new Set(twins).size).toBeGreaterThan(1);
  },
);
