import { at, type Chance } from '@foolsgold/rules';

const WORD_VALUES = 2 ** 32;

/** A number from which `quickChance` gives the same luck to each move that is tried in one world. */
export function luckFrom(chance: Chance): number {
  return chance.below(WORD_VALUES);
}

/** Chance for imagined games. It is far cheaper to start than a match's, and can be predicted, so it must never deal one. */
export function quickChance(luck: number): Chance {
  let counter = luck;
  // SplitMix32: a counter, stirred.
  function below(bound: number): number {
    counter = (counter + 0x9e37_79b9) | 0;
    let bits = Math.imul(counter ^ (counter >>> 16), 0x21f0_aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a_2d97);
    return Math.floor((((bits ^ (bits >>> 15)) >>> 0) / WORD_VALUES) * bound);
  }
  return {
    below,
    pick: (items) => at(items, below(items.length)),
    shuffle(items) {
      const shuffled = [...items];
      for (let last = shuffled.length - 1; last > 0; last--) {
        const other = below(last + 1);
        [shuffled[last], shuffled[other]] = [at(shuffled, other), at(shuffled, last)];
      }
      return shuffled;
    },
  };
}
