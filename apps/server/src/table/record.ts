import { markSchema, paceSchema } from '@foolsgold/protocol/server';
import * as z from 'zod';

const count = z.int().nonnegative();

const person = z.object({
  id: count,
  /** Empty for a big screen. */
  name: z.string(),
  /** The hash of the token. A bot has none. */
  key: z.string().nullable(),
  bot: z.string().nullable(),
  /** A bot that finishes a match for someone who left, under their name. */
  heir: z.boolean(),
  wins: count,
  /** Random input for the next deal. */
  entropy: z.string(),
});

const sitting = z.object({
  match: z.string(),
  /** What the stored match's seed is checked against. */
  commitment: z.string(),
  pausedBy: count.nullable(),
  stopVotes: z.array(count),
  /** By seat: its marks on each seat, and how many turns in a row it has let run out. */
  marks: z.array(z.array(markSchema.nullable())),
  timeouts: z.array(count),
  /** The clock ran out in this stretch, so bots finish it. */
  overdue: z.boolean(),
});

const record = z.object({
  format: z.literal(1),
  code: z.string(),
  nextId: count,
  host: count,
  choices: z.object({
    game: z.string(),
    mods: z.array(z.string()).readonly().optional(),
    options: z.unknown(),
    clock: count.nullable(),
    locked: z.boolean(),
  }),
  pace: paceSchema,
  seats: z.array(person),
  watchers: z.array(person),
  /** For the next deal. Its hash is public from the moment that it is drawn. */
  seed: z.string(),
  /** Deal as soon as the host has given its random input. */
  eager: z.boolean(),
  everDealt: z.boolean(),
  setAside: z.boolean(),
  /** The table's side of the current match. */
  sitting: sitting.nullable(),
  countdown: z.object({ key: z.string(), ms: z.number(), left: z.number() }).nullable(),
});

export type Person = Readonly<z.infer<typeof person>>;
export type Sitting = Readonly<z.infer<typeof sitting>>;
/** A table as it is stored, but for its chat and its match. Never changed in place. */
export type TableRecord = Readonly<z.infer<typeof record>>;

/** Where the match's log stood when the record was written. Each later revision of the table is one more entry. */
const mark = z.object({ written: z.object({ revision: count, length: count }) });

export type LogMark = z.infer<typeof mark>['written'];

export function makeTableBody(table: TableRecord, written: LogMark): string {
  return JSON.stringify({ ...table, written });
}

export function parseTableBody(body: string): { record: TableRecord; written: LogMark } {
  const json: unknown = JSON.parse(body);
  return { record: record.parse(json), ...mark.parse(json) };
}
