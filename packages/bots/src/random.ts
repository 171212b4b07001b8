import type { Game, GameTypes } from '@foolsgold/rules';
import type { Bot } from './bot.ts';

/** Plays any game, by any legal move. */
export function randomBot<T extends GameTypes>(game: Game<T>): Bot<T> {
  return { name: 'random', move: ({ view }, chance) => chance.pick(game.moves(view)), speak: () => [] };
}
