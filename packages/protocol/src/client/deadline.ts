import type { MatchInfo } from '../table.ts';

export type Deadline = NonNullable<MatchInfo['deadline']>;

/** Two readings that are closer than this differ by the network's delay or a timer's grain, and not by a clock. */
export const SAME_MOMENT_MS = 1000;

/**
 * A deadline with `left` milliseconds to go. They are counted on the clock that nobody can set, and `at` says on
 * `Date.now()` when they end: so it stands still, unless the device's clock is corrected, and then it moves along.
 */
export function deadlineIn(left: number, ms: number): Deadline {
  const end = performance.now() + left;
  let at = Date.now() + left;
  return {
    get at() {
      const counted = Math.round(Date.now() + end - performance.now());
      if (Math.abs(counted - at) > SAME_MOMENT_MS) at = counted;
      return at;
    },
    ms,
  };
}
