import type { Player } from '@foolsgold/protocol';
import type { Step } from '../db/database.ts';
import type { PlayerServices } from './services.ts';

/** A link or a passkey that has been found good, and is not yet used. */
export interface Proof {
  readonly kind: 'device' | 'recovery' | 'passkey';
  readonly player: Player;
  /** These use it up. They are a conflict if it has been used, replaced or removed meanwhile. */
  readonly steps: readonly Step[];
}

/** Counts a guess before it is looked at, so that many sent at once cannot outrun the limit, and takes a right one back. */
export async function asGuess<Found>(
  { limits }: PlayerServices,
  address: string,
  check: () => Promise<Found>,
): Promise<Found> {
  const refund = limits.wrongProofs.take(address);
  const proof = await check();
  refund();
  return proof;
}
