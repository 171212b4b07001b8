import type { Seat } from '@foolsgold/rules';
import type { HeardClaim } from '../bot.ts';

/** An accusation or a vouching by someone who has not seen the card. */
export interface Hunch {
  readonly by: Seat;
  readonly about: Seat;
  readonly accuses: boolean;
  /** How much of one voice it is, up to 1. */
  readonly weight: number;
}

/** How often a hunch is right: from a speaker who gains by the truth, and from one who gains by misleading. */
const RIGHT = { candid: 0.64, misleading: 0.46 };

function sumOf(hunches: readonly Hunch[]): number {
  return hunches.reduce((sum, { weight }) => sum + weight, 0);
}

/**
 * Weighs each speaker's latest claims about other seats. A speaker has one voice, shared among all its claims, so more
 * claims gain nothing. Those who agree have mostly seen the same moves, so four of them count as two.
 */
export function hunchesIn(claims: readonly HeardClaim[]): Hunch[] {
  // Everyone calls itself loyal, so what a seat says of itself tells nothing.
  const all = claims.flatMap(({ by, about, says }) =>
    typeof about === 'number' && about !== by ? [{ by, about, accuses: says === 'saboteur', weight: 1 }] : [],
  );
  const voices = all.map((hunch) => ({ ...hunch, weight: 1 / sumOf(all.filter(({ by }) => by === hunch.by)) }));
  return voices.map((hunch) => {
    const chorus = sumOf(voices.filter(({ about, accuses }) => about === hunch.about && accuses === hunch.accuses));
    return { ...hunch, weight: hunch.weight / Math.sqrt(Math.max(1, chorus)) };
  });
}

/** The likelihood of a hunch as a factor around 1, given what its speaker gains by and what its subject is. */
export function fitOfHunch({ accuses, weight }: Hunch, isCandid: boolean, isSaboteur: boolean): number {
  const right = isCandid ? RIGHT.candid : RIGHT.misleading;
  return (2 * (accuses === isSaboteur ? right : 1 - right)) ** weight;
}
