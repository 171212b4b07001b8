import type { Seat } from '@foolsgold/rules';
import type { Signal } from '@preact/signals';
import type { GameReview, Scene } from '../../game-page.ts';
import type { Analysis } from './analysis.ts';
import type { Remote, Reviewed } from './remote.ts';

/** All that the parts of one review share. */
export interface Review extends Reviewed {
  readonly game: GameReview;
  readonly analysis: Analysis;
  /** The end of the match, with everything open. */
  readonly final: Scene;
  /** Whose moves are judged. */
  readonly judged: Signal<Seat | undefined>;
}

export interface ReviewProps {
  readonly review: Review;
  readonly remote: Remote;
}
