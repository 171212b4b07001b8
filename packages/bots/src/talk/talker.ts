import type { Chance, Claim, ClaimReason, Game, GameTypes, Seat } from '@foolsgold/rules';
import type { HeardClaim, Sight } from '../bot.ts';
import type { Watched } from '../tunnels/watching.ts';

export interface Remark extends Claim {
  readonly reason: ClaimReason;
}

export interface Said extends HeardClaim {
  /** How many moves there had been when it was said. */
  readonly after: number;
  readonly reason?: ClaimReason;
}

/** All that a spectator knows of a match. Who speaks, when, and for what reasons is worked out from this alone. */
export interface Minutes<T extends GameTypes = GameTypes> {
  readonly game: Game<T>;
  readonly seats: number;
  readonly shared: T['shared'];
  /** The events that were told to all, oldest first. */
  readonly events: readonly T['event'][];
  /** Every claim, oldest first. */
  readonly claims: readonly Said[];
  readonly moves: number;
}

/** Something that a seat did in the open, which can be held against it or in its favour. */
export interface Deed {
  readonly by: Seat;
  readonly kind: string;
  /** Its index in the minutes. */
  readonly event: number;
  /** From 1, if it is damning, to −1, if it looks as loyal as can be. */
  readonly guilt: number;
}

/** What table talk needs to know of one game. */
export interface Talker<T extends GameTypes = GameTypes> {
  /** About how many moves a turn has. */
  readonly movesInTurn: number;
  /** Whether a turn has just been finished, and if so whether it held something that would make a table gasp. */
  lullIn(minutes: Minutes<T>): 'calm' | 'stirred' | undefined;
  /** Those that bear on the roles as they are now. */
  deedsIn(minutes: Minutes<T>): Deed[];
  hasLooked(shared: T['shared'], seat: Seat, at: Claim['about']): boolean;
  /** The index of the event in which a seat looked at a goal or a role, unless that has changed since. */
  lookIn(minutes: Minutes<T>, seat: Seat, at: Claim['about']): number | undefined;
  /** Whether a goal has been turned over and has shown this claim to be false. */
  isRefuted(shared: T['shared'], claim: Claim): boolean;
  suspicionsIn(watched: Watched<T>): number[];
  /** Whether this seat gains by the table's knowing the truth about another. */
  isCandid(sight: Sight<T>, about: Seat): boolean;
  /** What this seat calls someone that it vouches for. */
  goodNameFor(sight: Sight<T>, about: Seat, chance: Chance): string;
}

/** Whether two claims are about the same seat or place in the same deal, whatever they say of it. */
export function isSameMatter(one: Claim, other: Claim): boolean {
  return one.about === other.about && one.round === other.round;
}

/** The events of the turn that has just been finished. */
export function lastTurnIn<Event extends { readonly type: string }>(events: readonly Event[]): readonly Event[] {
  const end = events.findLastIndex(({ type }) => type === 'turn-began');
  const start = events.findLastIndex(({ type }, index) => index < end && type === 'turn-began');
  return events.slice(start + 1, Math.max(0, end));
}
