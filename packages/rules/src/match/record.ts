import * as z from 'zod';
import { parseInput } from '../input-error.ts';
import type { Seat } from '../seat.ts';

/** Which mod a match used. The hash is of what its author wrote. */
export interface ModStamp {
  readonly id: string;
  readonly kind: 'data' | 'code' | 'game';
  readonly hash: string;
}

/** All that is settled before the first move. */
export interface MatchHead {
  readonly format: 1;
  readonly game: string;
  readonly version: number;
  /** Absent if it used none. */
  readonly mods?: readonly ModStamp[];
  readonly seats: number;
  readonly options: unknown;
  readonly content: unknown;
  /** The server's 256 random bits, in hex. Secret until the match is over. */
  readonly seed: string;
  /** Each seat's random input, in hex; empty for a seat that gave none. After those, any from players' further devices. */
  readonly entropy: readonly string[];
}

/** A match is its log: everything else about it is a fold over this. */
export interface MatchRecord extends MatchHead {
  /** Moves in the notation, seat first, as in `0 lay EW 1,0`; or `stop`. */
  readonly log: readonly string[];
}

/** The log entry of a table that agreed to end. */
export const STOP = 'stop';

export const MAX_MOVE_LENGTH = 200;
const MAX_LOG_ENTRIES = 100_000;
export const MAX_SEATS = 64;
export const MAX_MODS = 16;

const stampSchema = z.object({
  id: z.string().max(64),
  kind: z.enum(['data', 'code', 'game']),
  hash: z.string().max(64),
});

const recordSchema: z.ZodType<MatchRecord> = z.object({
  format: z.literal(1, 'this build reads match format 1'),
  game: z.string().max(64),
  version: z.int().positive(),
  // A game from a mod may have mods of its own.
  mods: z
    .array(stampSchema)
    .max(MAX_MODS + 1)
    .optional(),
  seats: z.int().min(1).max(MAX_SEATS),
  options: z.unknown(),
  content: z.unknown(),
  seed: z.string().regex(/^[0-9a-f]{64}$/, 'expected 64 hex digits'),
  entropy: z.array(z.string().regex(/^[0-9a-f]{0,64}$/, 'expected at most 64 hex digits')).max(MAX_SEATS),
  log: z.array(z.string().max(MAX_MOVE_LENGTH + 3)).max(MAX_LOG_ENTRIES),
});

/** Throws an `InputError`. */
export function parseRecord(input: unknown): MatchRecord {
  return parseInput(recordSchema, input);
}

export function makeEntry(seat: Seat, moveText: string): string {
  return `${seat} ${moveText}`;
}

export function parseEntry(entry: string): { seat: Seat; moveText: string } | undefined {
  const [, seat, moveText] = /^(\d{1,2})\s+(.+)$/s.exec(entry.normalize('NFKC').trim()) ?? [];
  return moveText === undefined ? undefined : { seat: Number(seat), moveText };
}
