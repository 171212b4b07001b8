import * as z from 'zod';
import { parseInput } from '../input-error.ts';
import type { Seat } from '../seat.ts';
import { commitmentOf, logHashOf } from './hashes.ts';
import type { MatchRecord } from './record.ts';

/** What a player's browser keeps, to check the finished match against. */
export interface Receipt {
  readonly format: 1;
  /** The hash of the server's seed, as published before the deal. */
  readonly commitment: string;
  readonly seat: Seat;
  /** The random input that this player gave after seeing the commitment. */
  readonly entropy: string;
  /** The hash of the whole log, as published at the end. */
  readonly logHash: string;
}

export type ReceiptFault = 'seed-changed' | 'entropy-missing' | 'log-changed';

const hex = z.string().regex(/^[0-9a-f]{1,64}$/, 'expected at most 64 hex digits');
const receiptSchema: z.ZodType<Receipt> = z.object({
  format: z.literal(1, 'this build reads receipt format 1'),
  commitment: hex,
  seat: z.int().nonnegative(),
  entropy: hex,
  logHash: hex,
});

/** Throws an `InputError`. */
export function parseReceipt(input: unknown): Receipt {
  return parseInput(receiptSchema, input);
}

/** The first way in which a record is not the match that the receipt was for. */
export function faultAgainst(record: MatchRecord, receipt: Receipt): ReceiptFault | undefined {
  if (commitmentOf(record.seed) !== receipt.commitment) return 'seed-changed';
  const given = [record.entropy[receipt.seat], ...record.entropy.slice(record.seats)];
  if (!given.includes(receipt.entropy)) return 'entropy-missing';
  if (logHashOf(record) !== receipt.logHash) return 'log-changed';
  return undefined;
}
