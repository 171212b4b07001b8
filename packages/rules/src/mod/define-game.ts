import * as z from 'zod';
import type { Game, GameTypes } from '../game.ts';
import { PLAIN_SCENARIO } from './plain-scenario.ts';

type Optional = 'version' | 'options' | 'content' | 'timing' | 'appearance' | 'claims' | 'isTrue' | 'scenario';

export type GameDefinition<T extends GameTypes> = Omit<Game<T>, Optional> & Partial<Pick<Game<T>, Optional>>;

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
