// The JSON lines between `simulate` and a bot's process, as docs/modders/own-bots.md describes them.
import type { Guess, Seen } from '@foolsgold/bots';
import { type Claim, makePlace, type Outcome, type Seat } from '@foolsgold/rules';
import * as z from 'zod';
import { Misstep } from './fault.ts';

export const LINES_FORMAT = 1;

const MOST_MOVES = 100;
const MOST_CLAIMS = 20;

/** What a seat is told. Its keys mean what they do at the HTTP seat, asked without a cursor. */
export interface SeatLine extends Seen {
  readonly format: typeof LINES_FORMAT;
  readonly phase: 'playing' | 'over';
  readonly match: string;
  readonly game: string;
  readonly version: number;
  readonly played: number;
  readonly waiting: readonly Seat[];
  /** Every legal move, or none if no move is asked for. */
  readonly moves: readonly string[];
  /** Always 0: a line has all of the match's events, so that a bot need keep nothing. */
  readonly eventsFrom: number;
  readonly stretch: string | null;
  readonly result: { readonly outcome: Outcome } | null;
  /** For the bot's own luck. */
  readonly seed: string;
}

export interface Answer {
  readonly moves: readonly string[];
  /** Said before the moves. */
  readonly claims?: readonly Claim[] | undefined;
  readonly guesses?: readonly Guess[] | undefined;
  /** Asks for lines that want no move: one after these moves, and one at the end of the match. */
  readonly follow?: boolean | undefined;
}

/** A language's "nothing" is often written as `null`. */
const absentOr = <Value>(schema: z.ZodType<Value>): z.ZodType<Value | undefined> =>
  schema.nullish().transform((value) => value ?? undefined);

const claim = z.object({ about: z.union([z.int(), z.string()]), says: z.string(), round: absentOr(z.int()) });

// Strict, or a misspelt key would be passed over in silence.
const answerSchema = z.strictObject({
  format: absentOr(z.literal(LINES_FORMAT, `this build reads format ${LINES_FORMAT}`)),
  match: absentOr(z.string()),
  after: absentOr(z.int()),
  stretch: absentOr(z.string()),
  moves: absentOr(z.array(z.string()).max(MOST_MOVES)),
  claims: absentOr(z.array(claim).max(MOST_CLAIMS)),
  guesses: absentOr(z.array(z.record(z.string(), z.number().min(0).max(1)))),
  follow: absentOr(z.boolean()),
});

function parsed(text: string, example: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const advice = `An answer is one line of UTF-8, such as ${example}. Logs belong on standard error.`;
    throw new Misstep('nonsense', `wrote a line that is not JSON (${(error as Error).message}). ${advice}`);
  }
}

/** Throws a `Misstep`. Whether the moves are legal is for the rules to say. */
export function readAnswer(text: string, asked: SeatLine): Answer {
  const example = JSON.stringify({ moves: asked.moves.slice(0, 1) });
  const nonsense = (why: string): Misstep => new Misstep('nonsense', `${why}. Expected something like ${example}.`);
  const { data, error } = answerSchema.safeParse(parsed(text, example));
  if (!data) {
    const { path = [], message } = error.issues[0] ?? {};
    throw nonsense(`wrote a line that is no answer: ${[makePlace(path), message].filter(Boolean).join(': ')}`);
  }
  const { match = asked.match, after = asked.played, moves = [], claims, guesses, follow } = data;
  if (match !== asked.match || after !== asked.played) {
    throw new Misstep(
      'nonsense',
      `answered another line: "match" is "${asked.match}" and "after" is ${asked.played} now.`,
    );
  }
  if (moves.length === 0 && asked.moves.length > 0) throw nonsense('named no move');
  if (moves.length > 0 && asked.moves.length === 0) throw nonsense('named a move, though none was asked for');
  return { moves, claims, guesses, follow };
}
