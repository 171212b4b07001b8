import * as z from 'zod';
import { isPlainObject } from '../canonical-json.ts';
import { type Game, type GameTypes, type Outcome, viewOf } from '../game.ts';
import { findGame } from '../games/find.ts';
import { InputError, isNearMiss, quotedOrNot, within } from '../input-error.ts';
import { without } from '../list.ts';
import { type Match, playEntry } from '../match/match.ts';
import { makeEntry, MAX_MODS } from '../match/record.ts';
import { slipsAgainst } from '../mod/fault.ts';
import type { Shelf } from '../mod/shelf.ts';
import { isRefusal } from '../refusal.ts';
import type { Seat } from '../seat.ts';
import { type Opening, openScenario } from './open.ts';

export interface Scenario extends Opening {
  readonly name?: string;
  readonly game: string;
  /** The names of the mods that change the game. */
  readonly mods?: readonly string[];
  /** Each starts with its seat. */
  readonly moves: readonly string[];
  /** A part of the result, for `differences`. */
  readonly expect?: unknown;
}

export interface ScenarioResult {
  readonly refused: { readonly at: number; readonly code: string; readonly message: string } | null;
  readonly position: Record<string, unknown>;
  readonly waiting: readonly Seat[];
  readonly legal: readonly string[];
  readonly outcome: Outcome | null;
}

export interface ScenarioRun<T extends GameTypes = GameTypes> {
  /** After the last move that was not refused. */
  readonly match: Match<T>;
  readonly result: ScenarioResult;
}

const MOST_MOVES = 10_000;

const scenarioSchema = z.object({
  name: z.string().max(500).optional(),
  game: z.string().max(64).trim().toLowerCase(),
  mods: z.array(z.string().max(64).trim().toLowerCase()).max(MAX_MODS).optional(),
  players: quotedOrNot(z.int()),
  options: z.unknown().optional(),
  given: z.unknown().optional(),
  seed: z.string().max(200).optional(),
  moves: z.array(z.string()).max(MOST_MOVES).default([]),
  expect: z.unknown().optional(),
});

/** Throws an `InputError`. Keys that it does not know are people's notes, unless they look like a slip. */
export function parseScenario(input: unknown): Scenario {
  const known = Object.keys(scenarioSchema.shape);
  for (const key of isPlainObject(input) ? without(Object.keys(input), known) : []) {
    const meant = known.find((name) => isNearMiss(key, name));
    if (meant) throw new InputError([key], `there is no such key; is "${meant}" meant?`);
  }
  const [slip] = slipsAgainst(scenarioSchema, input);
  if (slip) throw new InputError(slip.place, slip.reason);
  return scenarioSchema.parse(input);
}

/** Every move now legal, seat first. */
function legalEntries<T extends GameTypes>({ game, state }: Match<T>): string[] {
  return game
    .waiting(state)
    .flatMap((seat) => game.moves(viewOf(game, state, seat)).map((move) => makeEntry(seat, game.makeMove(move))));
}

/** Plays a scenario's moves up to the first that is refused. Throws an `InputError` if it cannot be set up. */
export function runScenario(scenario: Scenario, among: readonly Game[], shelf?: Pick<Shelf, 'combine'>): ScenarioRun {
  const parent = findGame(scenario.game, undefined, among);
  if (!parent) {
    const known = [...new Set(among.map(({ id }) => id))].join(', ');
    throw new InputError(['game'], `there is no game ${JSON.stringify(scenario.game)}; the games are ${known}`);
  }
  const { mods = [] } = scenario;
  if (!shelf && mods.length > 0) throw new InputError(['mods'], 'no mods are loaded');
  const game = within(['mods'], () => shelf?.combine(parent, mods)) ?? parent;
  let match = openScenario(game, scenario);
  let refused: ScenarioResult['refused'] = null;
  for (const [at, entry] of scenario.moves.entries()) {
    const step = playEntry(match, entry);
    if (isRefusal(step)) {
      refused = { at, code: step.refused, message: step.message };
      break;
    }
    match = step.match;
  }
  const { state } = match;
  const position = game.scenario.position(state);
  const outcome = game.outcome(state) ?? null;
  return { match, result: { refused, position, waiting: game.waiting(state), legal: legalEntries(match), outcome } };
}
