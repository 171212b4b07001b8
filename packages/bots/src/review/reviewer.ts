import type { Claim, GameTypes, Seat } from '@foolsgold/rules';
import type { Seen } from '../sight.ts';
import type { Course, Known } from './course.ts';
import type { TurningPoint } from './findings.ts';
import type { Tempering } from './tempering.ts';

/** How the review reads a game with hidden saboteurs. */
export interface HiddenRoles<T extends GameTypes = GameTypes> {
  readonly tempering: Tempering;
  /** The number of the deal, or nothing while every role lies face up. */
  roundOf(state: T['state']): number | undefined;
  isSaboteur(state: T['state'], seat: Seat): boolean;
  /** For each seat, a bot's chance that it is a saboteur. */
  suspicionsIn(known: Known<T>): number[];
  /** Whether this seat has seen the card that a claim is about. */
  hasSeen(known: Known<T> & Seen, about: Claim['about']): boolean;
  /** The chance that a claim is true, as a bot in this seat would put it. */
  creditOf(known: Known<T> & Seen, claim: Claim): number;
}

/** What a game tells the review about itself, so that the review names no game. */
export interface Reviewer<T extends GameTypes = GameTypes> {
  readonly roles?: HiddenRoles<T>;
  /** Every moment that may be worth telling. The review picks among them. */
  momentsOf(course: Course<T>): TurningPoint[];
  /** Plain data, for the game's own part of the page. */
  exhibitOf?(course: Course<T>): unknown;
}
