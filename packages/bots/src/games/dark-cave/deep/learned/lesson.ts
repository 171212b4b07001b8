import type { Style } from '../style.ts';

/** What self-play has taught for one size of table. */
export interface Lesson {
  readonly style: Style;
  /** The network's, in thousandths. */
  readonly weights: readonly number[];
}
