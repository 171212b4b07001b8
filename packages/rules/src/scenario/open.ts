import type { Game, GameTypes } from '../game.ts';
import { within } from '../input-error.ts';
import { seededHead } from '../match/hashes.ts';
import { type Match, startMatch } from '../match/match.ts';

export interface Opening {
  readonly players: number;
  readonly options?: unknown;
  /** Overrides the set-up. With `null` the deal stands just as it fell, even as to who starts. */
  readonly given?: unknown;
  /** Any text. It decides what `given` leaves open, and what is left to chance later. */
  readonly seed?: string;
}

/** A match at a scenario's position. Throws an `InputError`. */
export function openScenario<T extends GameTypes>(game: Game<T>, opening: Opening): Match<T> {
  const { players, options = {}, given = {}, seed = 'scenario' } = opening;
  const match = startMatch(game, seededHead(game, players, seed, options));
  if (given === null) return match;
  return { ...match, state: within(['given'], () => game.scenario.arrange(match.state, given)) };
}
