import { isSameMatter } from '@foolsgold/bots/host';
import type { MatchExport } from '@foolsgold/protocol';
import { isAlike } from '@foolsgold/protocol/server';
import {
  type Addressed,
  type Claim,
  type ClaimReason,
  logHashOf,
  type Match,
  type Outcome,
  type Seat,
  seatsFrom,
  type Step,
  type Timing,
} from '@foolsgold/rules';

type StoredClaim = MatchExport['claims'][number];

export interface JudgedClaim extends StoredClaim {
  readonly truth: boolean;
}

/** What a match has been through. */
export interface History {
  readonly id: string;
  readonly names: readonly string[];
  readonly match: Match;
  readonly log: readonly string[];
  readonly events: readonly Addressed<unknown>[];
  readonly claims: readonly JudgedClaim[];
}

/**
 * A match with all that anyone is shown of it. The game is asked for that before a move is stored,
 * so a game that throws refuses one move and leaves the last good position standing.
 */
export interface LiveMatch extends History {
  readonly shared: unknown;
  /** A seat's stays the same object until it differs. */
  readonly owns: readonly unknown[];
  /** How many moves each seat has made. */
  readonly played: readonly number[];
  readonly waiting: readonly Seat[];
  readonly timing: Timing;
  readonly result: { readonly outcome: Outcome; readonly seed: string; readonly logHash: string } | null;
}

/** One seat's moves, without the seat. */
export function movesBy(log: readonly string[], seat: Seat): string[] {
  const prefix = `${seat} `;
  return log.filter((entry) => entry.startsWith(prefix)).map((entry) => entry.slice(prefix.length));
}

export function makeLiveMatch(
  { id, names, match, log, events, claims }: History,
  known?: Pick<LiveMatch, 'owns' | 'played'>,
): LiveMatch {
  const { game, state, head } = match;
  const seats = seatsFrom(0, head.seats);
  const outcome = game.outcome(state);
  const waiting = game.waiting(state);
  if (!outcome && waiting.length === 0) throw new RangeError('The game is not over, and waits for nobody.');
  const ownOf = (seat: Seat): unknown => {
    const own = game.own(state, seat);
    return known && isAlike(known.owns[seat], own) ? known.owns[seat] : own;
  };
  return {
    id,
    names,
    match,
    log,
    events,
    claims,
    shared: game.shared(state),
    owns: seats.map(ownOf),
    played: known?.played ?? seats.map((seat) => movesBy(log, seat).length),
    waiting,
    timing: game.timing(state),
    result: outcome ? { outcome, seed: head.seed, logHash: logHashOf({ ...head, log }) } : null,
  };
}

export function advance(live: LiveMatch, step: Step): LiveMatch {
  const { id, names, claims, owns } = live;
  const played = live.played.map((count, seat) => (seat === step.seat ? count + 1 : count));
  const [log, events] = [live.log.concat(step.entry), live.events.concat(step.events)];
  return makeLiveMatch({ id, names, match: step.match, log, events, claims }, { owns, played });
}

/** Whether a spectator could tell that a match has gone from one point to a later one. */
export function isNoticed(before: LiveMatch, after: LiveMatch): boolean {
  const face = ({ shared, waiting, timing, claims }: LiveMatch): string =>
    JSON.stringify([shared, waiting, timing.stretch, claims.length]);
  const events = after.events.slice(before.events.length);
  return events.some(({ to }) => to === 'all') || after.result !== null || face(before) !== face(after);
}

/** What was said, without who said it, when, or whether it was true. */
export function bareClaim({ about, says, round }: Claim): Claim {
  return round === undefined ? { about, says } : { about, says, round };
}

/** Whether the game offers this claim now. */
export function mayClaim({ match, shared }: LiveMatch, made: Claim): boolean {
  return match.game.claims(shared).some((claim) => isSameMatter(claim, made) && claim.says === made.says);
}

export function claimsBy(live: LiveMatch, seat: Seat): JudgedClaim[] {
  return live.claims.filter(({ by }) => by === seat);
}

/** Whether a reason points at something, and only at what everyone has seen or heard. */
export function mayCite({ events, claims }: LiveMatch, { event, claim }: ClaimReason): boolean {
  const isAmong = (count: number, index: number): boolean => Number.isInteger(index) && index >= 0 && index < count;
  const open = events.filter(({ to }) => to === 'all').length;
  return event === undefined
    ? claim !== undefined && isAmong(claims.length, claim)
    : isAmong(open, event) && (claim === undefined || isAmong(claims.length, claim));
}

/** Saying again what one said last about a thing adds nothing, unless the grounds differ: a reason, or a look after one. */
export function withClaim(live: LiveMatch, by: Seat, made: Claim, reason?: ClaimReason): LiveMatch {
  const claim = bareClaim(made);
  const last = claimsBy(live, by).findLast((old) => isSameMatter(old, claim));
  if (last?.says === claim.says && !last.reason && !reason) return live;
  const truth = live.match.game.isTrue(live.match.state, claim);
  return {
    ...live,
    claims: [...live.claims, { ...claim, by, after: live.log.length, ...(reason && { reason }), truth }],
  };
}
