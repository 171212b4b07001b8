// What a review says of a finished match. All of it is plain data, with no words. Position n follows the nth log entry.
import type { Claim, MatchRecord, Seat, Viewer } from '@foolsgold/rules';

/** `after` is the position at which it was made. */
export interface DatedClaim extends Claim {
  readonly by: Seat;
  readonly after: number;
}

export interface ReviewedRecord extends MatchRecord {
  readonly claims: readonly DatedClaim[];
}

/** One deal of the roles. They are hidden from position `from`, and the move to position `to` shows them. */
export interface Deal {
  readonly round: number;
  readonly from: number;
  readonly to: number;
}

/** By seat. It holds until the next sample. */
export interface Sample {
  readonly position: number;
  readonly suspicions: readonly number[];
  /** The truth, which a card can change within a deal. */
  readonly saboteurs: readonly boolean[];
}

export interface Curves extends Deal {
  readonly samples: readonly Sample[];
}

/** A claim that was false. */
export interface Untruth {
  readonly claim: DatedClaim;
  readonly kind: 'lie' | 'framing' | 'mistake';
}

export interface TurningPoint {
  readonly position: number;
  /** Names its sentence. */
  readonly kind: string;
  /** How well it deserves telling, from 0 to about 1. */
  readonly weight: number;
  /** Who it is about, and who else. */
  readonly seat?: Seat | undefined;
  readonly other?: Seat | undefined;
  readonly figures?: Readonly<Record<string, string | number>>;
  /** What the sentence is about, if it does not say so itself. */
  readonly cites?: 'move' | DatedClaim;
}

export interface BetterMove<Move = unknown> {
  /** The position after the first move of `made`. */
  readonly position: number;
  readonly seat: Seat;
  /** What the seat did from there, until its turn was over or another seat moved. */
  readonly made: readonly Move[];
  readonly better: readonly Move[];
  /** In expected payoff, which runs from 0 to 1. */
  readonly gain: number;
}

export type Question =
  /** The public curves, the untruths, the game's exhibit and the turning points. */
  | { readonly about: 'match' }
  | { readonly about: 'curves'; readonly eyes: Viewer }
  | { readonly about: 'moves'; readonly seat: Seat };

/** An answer as far as it is known. */
export interface Findings {
  readonly curves?: readonly Curves[];
  readonly untruths?: readonly Untruth[];
  /** What one game shows in place of curves. */
  readonly exhibit?: unknown;
  readonly points?: readonly TurningPoint[];
  readonly betterMoves?: readonly BetterMove[];
}

/** How far the work has come, from 0 to 1, with the findings that have changed since the last report. */
export interface Report extends Findings {
  readonly progress: number;
}
