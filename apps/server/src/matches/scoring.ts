// The rows that hold the result of a match that has ended.
import { isAlike, markSchema } from '@foolsgold/protocol/server';
import {
  at,
  canonicalJson,
  type Game,
  type Match,
  type Outcome,
  type Seat,
  type Standing,
  STOP,
} from '@foolsgold/rules';
import { sql } from 'kysely';
import * as z from 'zod';
import type { Database, Step } from '../db/database.ts';
import type { Basics } from '../settings/basics.ts';
import { report } from '../settings/failures.ts';
import { claimCountsOf } from './belief.ts';
import type { LiveMatch } from './live-match.ts';

export const tableNotesSchema = z.object({
  /** By seat: its marks on each seat. */
  marks: z.array(z.array(markSchema.nullable())),
  /** By seat: the moves that stand-ins made while its person had it; `null` if that is not known. */
  standInMoves: z.array(z.int().nullable()),
});

/** What a table knows of its match, and the log does not. */
export type TableNotes = z.infer<typeof tableNotesSchema>;

/** PostgreSQL's text cannot hold a NUL. */
const role = z.string().regex(/^\P{Cc}{1,64}$/u);
const standingSchema: z.ZodType<Standing> = z.object({
  role: role.optional(),
  score: z.number().optional(),
  rounds: z
    .array(z.object({ role, won: z.boolean() }))
    .max(100)
    .optional(),
});
const fields = z.record(z.string(), z.unknown());

/** What a mod's game gets wrong about its result costs that detail, and never the last move. */
function unlessFaulty<Value>(basics: Basics, ask: () => Value): Value | undefined {
  try {
    return ask();
  } catch (error) {
    report(basics, 'game', error);
    return undefined;
  }
}

function standingOf({ game, state }: Match, seat: Seat): Standing {
  return standingSchema.parse(game.standing?.(state, seat) ?? {});
}

/** The options that change the game and are not at their defaults. */
export function variantOf(game: Game, chosen: unknown, seats: number): Record<string, unknown> {
  const options = game.options.parse(chosen);
  const standard = fields.parse(game.options.parse({}));
  const counted = fields.parse(game.optionsThatCount?.(options, seats) ?? options);
  return Object.fromEntries(Object.entries(counted).filter(([name, value]) => !isAlike(value, standard[name])));
}

function scoreOf({ scores }: Outcome, seat: Seat): number | null {
  const score: unknown = Array.isArray(scores) ? scores[seat] : undefined;
  return typeof score === 'number' && Number.isFinite(score) ? score : null;
}

export function isStopped({ log }: LiveMatch): boolean {
  return log.slice(log.length - 1)[0] === STOP;
}

function resultStep(basics: Basics, db: Database, live: LiveMatch, { scores }: Outcome, endedAt: number): Step {
  const { id, match } = live;
  const { game, version, options, mods = [], seats } = match.head;
  return db.insertInto('results').values({
    match_id: id,
    game,
    version,
    options: JSON.stringify(options ?? null),
    variant: canonicalJson(unlessFaulty(basics, () => variantOf(match.game, options, seats)) ?? {}),
    mods: JSON.stringify(mods),
    seats,
    scores: JSON.stringify(scores ?? []),
    ended: isStopped(live) ? 'stopped' : 'played',
    ended_at: endedAt,
  });
}

/** Stores the result. A seat that has no row from the deal gets one, which does not say who had it. */
export function scoringSteps(
  services: Basics & { readonly db: Database },
  live: LiveMatch,
  { marks, standInMoves }: TableNotes,
  endedAt: number,
): Step[] {
  const { db } = services;
  const outcome = live.result?.outcome;
  if (!outcome) throw new RangeError('The match has not ended.');
  const seats = live.played.map((moves, seat) => {
    const { role = null, score, rounds } = unlessFaulty(services, () => standingOf(live.match, seat)) ?? {};
    const { made, ...lies } = claimCountsOf({ claims: live.claims, marks, lastRound: rounds?.length }, seat);
    return {
      match_id: live.id,
      seat,
      name: at(live.names, seat),
      taken_by: 'unknown' as const,
      ended_at: endedAt,
      role,
      rounds: rounds ? JSON.stringify(rounds) : null,
      score: score ?? scoreOf(outcome, seat),
      won: Number(outcome.winners.includes(seat)),
      moves,
      stand_in_moves: standInMoves[seat] ?? null,
      claims: made,
      ...lies,
    };
  });
  const filled = [
    'name',
    'ended_at',
    'role',
    'rounds',
    'score',
    'won',
    'moves',
    'claims',
    'lies',
    'believed',
    'doubted',
  ];
  const seatStep = db
    .insertInto('match_seats')
    .values(seats)
    .onConflict((old) =>
      old.columns(['match_id', 'seat']).doUpdateSet({
        ...Object.fromEntries(filled.map((column) => [column, sql.ref(`excluded.${column}`)])),
        // Every move since a person left was a bot's too. The row has those from before the seat changed hands.
        stand_in_moves: sql`excluded.stand_in_moves + coalesce(match_seats.stand_in_moves, 0) + coalesce(excluded.moves - match_seats.left_after, 0)`,
      }),
    );
  return [resultStep(services, db, live, outcome, endedAt), seatStep];
}
