import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { AppendOnlyList } from './append-only-list.ts';

test('whichever list is grown, and however often, each keeps the items that a copied list would have', () => {
  const growths = fc.array(fc.tuple(fc.nat(), fc.array(fc.integer(), { maxLength: 3 })), { maxLength: 20 });
  fc.assert(
    fc.property(growths, fc.nat(5), (steps, from) => {
      const [grown, lists] = [[AppendOnlyList.from([7])], [[7]]];
      for (const [pick, more] of steps) {
        const index = pick % grown.length;
        grown.push(grown[index].followedBy(more));
        lists.push([...lists[index], ...more]);
      }
      expect(grown.map((made) => [made.length, made.slice(from)])).toEqual(
        lists.map((list) => [list.length, list.slice(from)]),
      );
    }),
    { seed: 1 },
  );
});

test('neither the list that it was made from nor a slice is tied to it', () => {
  const list = [1];
  const made = AppendOnlyList.from(list).followedBy([2]);
  made.slice().fill(0);
  expect([list, made.slice()]).toEqual([[1], [1, 2]]);
});
