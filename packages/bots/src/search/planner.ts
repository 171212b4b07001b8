import type { Chance, GameTypes } from '@foolsgold/rules';
import type { Bot, Sight } from '../bot.ts';

/** What a seat could have done instead. */
export interface Improvement<T extends GameTypes = GameTypes> {
  /** The first takes the place of the move that was made. Any others are the rest of that walk or turn. */
  readonly moves: readonly T['move'][];
  /** How much it adds to the seat's expected payoff, which runs from 0 to 1. */
  readonly gain: number;
}

/** The bot `deep`, which looks ahead, and so can also judge another player's move. */
export interface Planner<T extends GameTypes = GameTypes> extends Bot<T> {
  readonly name: 'deep';
  /** A move that is clearly better than `made`, judged by this sight alone. Mostly there is none. */
  improve(sight: Sight<T>, made: T['move'], chance: Chance): Improvement<T> | undefined;
}
