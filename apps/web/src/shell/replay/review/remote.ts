// What the replay and the review know of each other. It has only types, so that the review stays out of a plain replay.
import type { BetterMove } from '@foolsgold/bots/review';
import type { MatchExport } from '@foolsgold/protocol';
import type { Seat } from '@foolsgold/rules';
import type { ComponentType } from 'preact';
import type { GamePage } from '../../game-page.ts';
import type { Eyes, Timeline } from '../timeline.ts';

export interface Reviewed {
  readonly page: GamePage;
  readonly timeline: Timeline;
  readonly record: MatchExport;
  /** The viewer's seat, if they played. */
  readonly own: Seat | undefined;
}

export type Topic =
  | { readonly type: 'moment'; readonly position: number; readonly text: string }
  | { readonly type: 'better' | 'made'; readonly move: BetterMove };

/** A few moves that the board plays by itself: the match's own, or those that would have been better. */
export interface Clip {
  readonly timeline: Timeline;
  readonly at: number;
  readonly to: number;
  readonly topic: Topic;
  /** For the board to point at. */
  readonly place: string | undefined;
}

/** The replay, as the review works it. */
export interface Remote {
  readonly position: number;
  readonly eyes: Eyes;
  /** What happened last, in words. */
  readonly caption: string;
  readonly clip: Clip | undefined;
  readonly seek: (position: number) => void;
  readonly look: (eyes: Eyes) => void;
  /** Uncovers the board and plays a clip. The replay goes on from `position` afterwards. */
  readonly play: (clip: Clip, position: number) => void;
  readonly showPanel: (isShown: boolean) => void;
}

export interface OpenReview {
  readonly Panel: ComponentType<{ readonly remote: Remote; readonly isShown: boolean }>;
  /** Says what a clip shows, above the board. */
  readonly Strip: ComponentType<{ readonly remote: Remote; readonly clip: Clip }>;
}
