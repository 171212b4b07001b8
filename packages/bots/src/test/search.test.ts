import { expect, test } from '@jest/globals';
import { seededChance } from '@foolsgold/rules';
import { bestChallenger, isAhead } from '../search/contest.ts';
import { quickChance } from '../search/luck.ts';

/** Each candidate is its own true worth. Worlds differ far more than candidates do, and each try adds a little noise. */
function contest(candidates, tries) {
  const chance = seededChance('contest');
  let work = 0;
  const best = bestChallenger({
    candidates,
    draw() {
      const world = chance.below(1000);
      return (worth) => (work++, worth + world + chance.below(20));
    },
    hasSpent: (share) => work >= share * tries,
  });
  return { best, work };
}

test('a contest finds the best of many through the luck of the worlds, within its work', () => {
  const { best, work } = contest([3, 0, 1, 2, 8, 4, 5, 1, 2, 3], 1000);
  expect(best.item).toBe(8);
  expect(Math.abs(best.lead - 5)).toBeLessThan(3 * best.error);
  expect([isAhead(best, 3), isAhead(best, 3, 5)]).toEqual([true, false]);
  expect(work).toBeLessThan(1010);
});

test('a challenger that is no better is not ahead, and a lone candidate costs nothing', () => {
  expect(isAhead(contest([5, 5, 4], 400).best, 3)).toBe(false);
  expect(contest([5], 400)).toEqual({ best: undefined, work: 0 });
});

test('quick chance repeats itself, and shuffles evenly', () => {
  const orders = (luck) => {
    const chance = quickChance(luck);
    return Array.from({ length: 6000 }, () => chance.shuffle(['a', 'b', 'c']).join(''));
  };
  expect(orders(7)).toEqual(orders(7));
  expect(orders(7)).not.toEqual(orders(8));
  const counts = ['abc', 'acb', 'bac', 'bca', 'cab', 'cba'].map((one) => orders(7).filter((it) => it === one).length);
  expect(Math.max(...counts.map((count) => Math.abs(count - 1000)))).toBeLessThan(100);
});
