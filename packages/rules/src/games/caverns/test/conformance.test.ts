import { expect, test } from '@jest/globals';
import { checkConformance } from '../../../conformance/index.ts';
import { byKind } from '../../../conformance/test/by-kind.ts';
import { caverns } from '../index.ts';

test('a short dungeon keeps the Game contract at every player count', () => {
  const content = { ...caverns.content.standard, bonuses: [0, 3] };
  const { fault } = checkConformance(caverns, { games: 1, choose: byKind(caverns), content });
  expect(fault && `${fault.law}: ${fault.detail}`).toBeNull();
});
