import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { Trail } from './append-only-list.ts';

test('whichever trail is grown, and however often, each keeps the items that a copied list would have', () => {
  const growths = fc.array(fc.tuple(fc.nat(), fc.array(fc.integer(), { maxLength: 3 })), { maxLength: 20 });
  fc.assert(
    fc.property(growths, fc.nat(5), (steps, from) => {
      const [trails, lists] = [[Trail.from([7])], [[7]]];
      for (const [pick, more] of steps) {
        const index = pick % trails.length;
        trails.push(trails[index].followedBy(more));
        lists.push([...lists[index], ...more]);
      }
      expect(trails.map((trail) => [trail.length, trail.slice(from)])).toEqual(
        lists.map((list) => [list.length, list.slice(from)]),
      );
    }),
    { seed: 1 },
  );
});

test('neither the list that it was made from nor a slice is tied to it', () => {
  const list = [1];
  const trail = Trail.from(list).followedBy([2]);
  trail.slice().fill(0);
  expect([list, trail.slice()]).toEqual([[1], [1, 2]]);
});
