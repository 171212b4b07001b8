// Whether a seat's lies were believed, as far as the others showed it.
import { isSameMatter } from '@foolsgold/bots/host';
import type { ClaimCounts, Mark } from '@foolsgold/protocol';
import type { Seat } from '@foolsgold/rules';
import type { JudgedClaim } from './live-match.ts';

export interface Talk {
  /** Oldest first. */
  readonly claims: readonly JudgedClaim[];
  /** By seat: its marks on each seat when the match ended. */
  readonly marks: readonly (readonly (Mark | null)[])[];
  /** In a game of several deals. The marks say nothing of the rounds before it. */
  readonly lastRound?: number;
}

const TRUST: Readonly<Record<Mark, number>> = { friend: 1, unsure: 0, foe: -1 };

/**
 * How many more of the other seats sided with a lie than against it. A seat takes a side by the next thing that it says
 * about the same matter, or failing that by its mark on the liar. The seat that a lie is about knows better, and is left out.
 */
function backingOf({ claims, marks, lastRound }: Talk, lie: JudgedClaim, index: number): number {
  const sides = new Map<Seat, number>();
  for (const later of claims.slice(index + 1)) {
    if (isSameMatter(later, lie) && !sides.has(later.by)) sides.set(later.by, later.says === lie.says ? 1 : -1);
  }
  if (lie.round === undefined || lie.round === lastRound) {
    for (const [seat, own] of marks.entries()) if (!sides.has(seat)) sides.set(seat, TRUST[own[lie.by] ?? 'unsure']);
  }
  return [...sides].reduce((sum, [seat, side]) => (seat === lie.by || seat === lie.about ? sum : sum + side), 0);
}

export function claimCountsOf(talk: Talk, seat: Seat): ClaimCounts {
  // A claim with a reason is a bot's, and no part of the record of a person who has had the seat.
  const isOwn = ({ by, reason }: JudgedClaim): boolean => by === seat && !reason;
  const backings = talk.claims.flatMap((claim, index) =>
    isOwn(claim) && !claim.truth ? [backingOf(talk, claim, index)] : [],
  );
  return {
    made: talk.claims.filter(isOwn).length,
    lies: backings.length,
    believed: backings.filter((backing) => backing > 0).length,
    doubted: backings.filter((backing) => backing < 0).length,
  };
}
