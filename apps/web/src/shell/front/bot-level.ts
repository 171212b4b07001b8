import type { Signal } from '@preact/signals';
import { preference } from '../preferences.ts';

export const LEVELS = ['easy', 'normal', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

/** How strong the bots are that this player likes to meet. */
export const chosenLevel: Signal<string> = preference('bot-level', 'normal');

/**
 * The bot for a level, of those that a game has. The first of them is the game's default, and so Normal. A game from a
 * mod may have nothing weaker than that.
 */
export function kindFor(level: string, kinds: readonly string[]): string | undefined {
  if (level === 'hard') return 'deep';
  return level === 'easy' ? (kinds[0] === 'sharp' ? 'steady' : 'random') : kinds[0];
}
