import type { GameTypes, Seat } from '@foolsgold/rules';
import type { HeardClaim, Sight } from './bot.ts';

/** What a seat has been told, as a client's `snapshot.match` has it, with the seat's number. */
export interface Seen {
  readonly seat: Seat;
  readonly shared: unknown;
  readonly own: unknown;
  /** All of them, oldest first. */
  readonly events: readonly unknown[];
  /** Oldest first. */
  readonly claims: readonly HeardClaim[];
}

/** Each seat's latest claim about each thing, oldest first, and with nothing but what was said. */
export function latestClaims(claims: readonly HeardClaim[]): HeardClaim[] {
  const latest = new Map<string, HeardClaim>();
  for (const { by, about, says, round } of claims) {
    const key = JSON.stringify([by, about, round]);
    latest.delete(key);
    latest.set(key, { by, about, says, ...(round !== undefined && { round }) });
  }
  return [...latest.values()];
}

/** What to hand a bot. A `Sight` may gain fields, so make one with this and not by hand. */
export function sightOf<T extends GameTypes = GameTypes>({ seat, shared, own, events, claims }: Seen): Sight<T> {
  return { view: { seat, shared, own }, events, claims: latestClaims(claims) };
}
