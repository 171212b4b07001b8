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
  /** A program from outside that has declared itself a bot. It has a ticket, and all that a person has. */
  program: z.literal(true).optional(),
  /** At a rated table: when the store was last asked, this seat was not a player's of its own. */
  guest: z.literal(true).optional(),
  /** A bot that finishes a match for someone who left, under their name. */
  heir: z.boolean(),
  wins: count,
  /** Random input for the next deal. */
  entropy: z.string(),
  /** More of it, from the devices that the seat has been moved to since. */
  extraEntropy: z.array(z.string()).optional(),
  /** For a big screen: the person whose ticket opened it. */
  owner: count.optional(),
  /** For an empty seat of the finished match on show: whose it was. */
  vacatedBy: count.optional(),
  /** Their player has been deleted. They leave as soon as the table is in memory. */
  abandoned: z.literal(true).optional(),
  /** At a slow table: how far they have read. The claims and events are those of the current match. */
  read: z.object({ chat: count, claims: count, events: count }).optional(),
  /** The people whose lines they are not sent. */
  muted: z.array(count).optional(),
});

/** From the first index up to, but not including, the second. */
const range = z.tuple([count, count]);

/** Where a stand-in's moves are among its seat's moves, and what they did among the events that the seat was told. */
const standInSpan = z.object({ seat: count, moves: range, events: range });

/** The clock of a slow table. Its times are dates, so it runs while the table is out of memory. */
const slowTurn = z.object({
  /** It starts again when the stretch changes, or when the game comes to wait for a further seat. */
  stretch: z.string(),
  waiting: z.array(count).readonly(),
  /** Its whole length, which for an abandoned table is the time until it is stopped. */
  ms: z.number(),
  isAbandoned: z.boolean(),
  /** Breaks before this date have been made up for. */
  since: z.number(),
  dueAt: z.number(),
  pausedAt: z.number().optional(),
  isWarned: z.boolean(),
  /** By seat: null, or a name for the wait in which its person has to move. `lastCall` is the latest name given. */
  calls: z.array(z.number().nullable()),
  lastCall: z.number(),
  /** The seats whose time has run out in the turn that the game's `timing` calls `turn`. */
  ranOut: z.object({ turn: z.string(), seats: z.array(count) }).optional(),
});

const currentMatch = z.object({
  match: z.string(),
  /** What the stored match's seed is checked against. */
  commitment: z.string(),
  /** The table was listed at the deal. */
  listed: z.literal(true).optional(),
  /** For a rated match: the name of its rules. */
  ratedAs: z.string().optional(),
  pausedBy: count.nullable(),
  /** In a rated match: who has paused it, once for each time. */
  pauses: z.array(count).optional(),
  stopVotes: z.array(count),
  playOnVotes: z.array(count).default([]),
  /** The date on which both kinds of vote lapse. */
  votesLapseAt: z.number().optional(),
  standIns: z.array(standInSpan).default([]),
  /** By seat: how many moves stand-ins have made in all, of which `standIns` has only the latest. */
  standInCounts: z.array(count).optional(),
  /** By seat: its marks on each seat, and how many turns in a row it has let run out. */
  marks: z.array(z.array(markSchema.nullable())),
  timeouts: z.array(count),
  /** The clock ran out in this stretch, so bots finish it. */
  overdue: z.boolean(),
  turn: slowTurn.optional(),
  /** By seat: its standing answers, by question. */
  standing: z.array(z.record(z.string(), z.string())).optional(),
  /** By seat: how long the log was after its person's last move. Kept only while the table is slow. */
  movedAt: z.array(count).optional(),
  /** Each seat that the host has handed on, and to whom, oldest first. */
  handovers: z.array(z.object({ seat: count, id: count })).optional(),
  /** The spectators who have asked for a seat. */
  seatAsks: z.array(z.object({ seat: count, id: count })).optional(),
});

/** A field that is optional or has a default may be missing from a stored record of this format. */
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
    turnHours: count.optional(),
    dealAt: count.optional(),
    hearSpectators: z.literal(true).optional(),
    voice: z.string().optional(),
    locked: z.boolean(),
    listed: z.literal(true).optional(),
    rated: z.literal(true).optional(),
  }),
  /** The date on which its being listed was last news. */
  listedAt: z.number().optional(),
  /** While a slow table has gone live: the `turnHours` that it goes back to. */
  slowAgain: count.optional(),
  /** For a slow lobby that has filled: the date on which it deals, even if someone has given no random input. */
  dealsOn: z.number().optional(),
  /** At a slow table: the date on which the host was last there, or the last match ended. */
  hostSeenAt: z.number().optional(),
  pace: paceSchema,
  seats: z.array(person),
  watchers: z.array(person),
  /** Who has been removed, oldest first. `former_places` has their players. */
  keptOut: z.array(z.object({ id: count, name: z.string() })).optional(),
  /** For the next deal. Its hash is public from the moment that it is drawn. */
  seed: z.string(),
  /** Deal as soon as the host has given its random input. */
  eager: z.boolean(),
  everDealt: z.boolean(),
  setAside: z.boolean(),
  /** The table's side of the current match. */
  currentMatch: currentMatch.nullable(),
  /** The finished match that was put away for the lobby. */
  lastMatch: z.string().optional(),
  countdown: z.object({ key: z.string(), ms: z.number(), left: z.number() }).nullable(),
});

export type Person = Readonly<z.infer<typeof person>>;
export type SlowTurn = Readonly<z.infer<typeof slowTurn>>;
export type CurrentMatch = Readonly<z.infer<typeof currentMatch>>;
/** A table as it is stored, but for its chat and its match. Never changed in place. */
export type TableRecord = Readonly<z.infer<typeof record>>;

/** Where the match's log stood when the record was written. Each later revision of the table is one more entry. */
const mark = z.object({ written: z.object({ revision: count, length: count }) });

export type LogMark = z.infer<typeof mark>['written'];

/** In storage the current match is called `sitting`. */
export function makeTableBody({ currentMatch: sitting, ...table }: TableRecord, written: LogMark): string {
  return JSON.stringify({ ...table, sitting, written });
}

export function parseTableBody(body: string): { record: TableRecord; written: LogMark } {
  const json = z.looseObject({}).parse(JSON.parse(body));
  return { record: record.parse({ ...json, currentMatch: json.sitting }), ...mark.parse(json) };
}

export function parseBodyUnlessDamaged(body: string): ReturnType<typeof parseTableBody> | undefined {
  try {
    return parseTableBody(body);
  } catch {
    return undefined;
  }
}
