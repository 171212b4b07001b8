import type { GameTypes, Seat } from '@foolsgold/rules';
import type { HeardClaim, Sight } from '../bot.ts';
import { sightOf } from '../sight.ts';

/** One position through a seat's eyes, or through an onlooker's if `seat` and `own` are null. */
export interface Watched<T extends GameTypes = GameTypes> {
  readonly shared: T['shared'];
  readonly seat: Seat | null;
  readonly own: T['own'] | null;
  /** All that it was told up to this position, oldest first. */
  readonly events: readonly T['event'][];
  /** All that was claimed up to this position, oldest first. */
  readonly claims: readonly HeardClaim[];
}

const NO_SEAT = -1;

/** A sight to form beliefs from. An onlooker gets a seat that nobody has, and `blank` for what it knows besides. */
export function sightFor<T extends GameTypes>({ seat, own, ...open }: Watched<T>, blank: T['own']): Sight<T> {
  return sightOf<T>({ ...open, ...(seat === null || own === null ? { seat: NO_SEAT, own: blank } : { seat, own }) });
}
