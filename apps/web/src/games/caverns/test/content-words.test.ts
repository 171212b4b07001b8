import { expect, test } from '@jest/globals';
import { caverns, PARTS } from '@foolsgold/rules/caverns';
import { t } from '../words/content-words.ts';

const { creatures, encounters, quest } = caverns.content.standard;

test('every piece of the house content has a name and a rule', () => {
  const ids = [...PARTS.keys(), ...Object.keys({ ...creatures, ...encounters }), quest.look];
  expect(ids.filter((id) => !t.has(id) || !t.has(`${id}.does`))).toEqual([]);
});

test("an attack's words give the damage that it has", () => {
  const attacks = [...PARTS.values()].flatMap((part) => (part.kind === 'attack' && part.damage > 0 ? [part] : []));
  expect(attacks.map(({ id }) => Number.parseInt(t(`${id}.does`)))).toEqual(attacks.map(({ damage }) => damage));
});
