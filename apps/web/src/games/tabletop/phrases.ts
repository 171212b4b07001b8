import { distinct } from '@foolsgold/rules';
import { listOf } from '../../shell/words.ts';

/** The moves that deserve a phrase: of a walk, only the step that ends it. */
export function withoutPassingSteps<Move extends { readonly type: string }>(moves: readonly Move[]): Move[] {
  return moves.filter(({ type }, index) => type !== 'step' || moves[index + 1]?.type !== 'step');
}

/** A list in which a name that repeats stands once, as in "2 × Path card and Map". */
export function countedNames(names: readonly string[]): string {
  return listOf(
    distinct(names).map((name) => {
      const count = names.filter((each) => each === name).length;
      return count > 1 ? `${count} × ${name}` : name;
    }),
  );
}
