import type { Database } from '../db/database.ts';
import type { Outbox } from '../jobs/outbox.ts';
import type { Basics } from '../settings/basics.ts';
import type { AddressLimits } from '../settings/limits/address-limits.ts';

export interface PlayerServices extends Basics {
  readonly db: Database;
  readonly outbox: Outbox;
  readonly limits: AddressLimits;
}

/** About what a player or a device adds to the store, with its indexes. */
export const ROW_BYTES = 400;

export function isoOf(date: number): string {
  return new Date(date).toISOString();
}
