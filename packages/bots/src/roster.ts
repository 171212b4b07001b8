import type { Game } from '@foolsgold/rules';
import { saboteur, saboteur2 } from '@foolsgold/rules/saboteur';
import type { Bot } from './bot.ts';
import { steady } from './games/dark-cave/index.ts';
import { steadyFor } from './games/saboteur/index.ts';
import { randomBot } from './random.ts';

const SPECIALISTS = new Map<string, readonly Bot[]>([
  ['dark-cave', [steady]],
  ['saboteur', [steadyFor(saboteur)]],
  ['saboteur-2', [steadyFor(saboteur2)]],
]);

/** The bots that can play a game. The first is the default, and stands in for people who are away. */
export function botsFor(game: Game): [Bot, ...Bot[]] {
  const [first, ...others] = SPECIALISTS.get(game.id) ?? [];
  return first ? [first, ...others, randomBot(game)] : [randomBot(game)];
}
