import type { Lesson } from '../../shell/game-page.ts';
import type { Catalogue } from '../../shell/words.ts';

type Step<Key> = readonly [key: Key, moves?: readonly string[], replies?: readonly string[]];

export function lessonsOf<Key extends string>(t: Catalogue<Key>, steps: readonly Step<NoInfer<Key>>[]): Lesson[] {
  return steps.map(([key, moves = [], replies = []]) => ({ text: () => t(key), moves, replies }));
}
