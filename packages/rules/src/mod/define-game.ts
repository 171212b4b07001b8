import * as z from 'zod';
import { isPlainObject } from '../canonical-json.ts';
import type { Game, GameTypes, ScenarioForm } from '../game.ts';
import { InputError } from '../input-error.ts';

type Optional = 'version' | 'options' | 'content' | 'timing' | 'appearance' | 'claims' | 'isTrue' | 'scenario';

export type GameDefinition<T extends GameTypes> = Omit<Game<T>, Optional> & Partial<Pick<Game<T>, Optional>>;

/** A scenario's `given` overrides keys of the state, and its position is the state. */
const PLAIN_SCENARIO: ScenarioForm = {
  arrange(state, given) {
    if (!isPlainObject(state) || !isPlainObject(given)) throw new InputError([], 'expected keys with values');
    const unknown = Object.keys(given).find((key) => !Object.hasOwn(state, key));
    if (unknown === undefined) return { ...state, ...given };
    throw new InputError([unknown], `there is no such key; the state has ${Object.keys(state).join(', ')}`);
  },
  position: (state) => ({ ...(state as object) }),
  normalise: (_, position) => position,
  draw: (state) =>
    Object.entries(state as object)
      .map(([key, value]) => `${key}: ${JSON.stringify(value)}`)
      .join('\n'),
};

/** Marks a function that `defineGame` filled in, for the conformance kit to take nobody's word for it. */
const ASSUMED = { isAssumed: true };

export function hasOwnAppearance(game: Pick<Game, 'appearance'>): boolean {
  return !('isAssumed' in game.appearance);
}

/**
 * Fills in what a simple game need not say: it has no options, content or claims, every move is made openly, and the
 * clock restarts when the game comes to wait for other seats.
 */
export function defineGame<T extends GameTypes>(game: GameDefinition<T>): Game<T> {
  const defaults: Pick<Game, Optional> = {
    version: 1,
    options: z.strictObject({}),
    content: { schema: z.strictObject({}), standard: {} },
    timing: (state) => ({ stretch: String(game.waiting(state)) }),
    appearance: Object.assign((_state: unknown, _seat: unknown, move: unknown) => game.makeMove(move), ASSUMED),
    claims: () => [],
    isTrue: () => false,
    scenario: PLAIN_SCENARIO,
  };
  return { ...defaults, ...game } as Game<T>;
}
