import type { Game } from '@foolsgold/rules';
import { type Caverns, caverns, type CavernsGame, isAlive } from '@foolsgold/rules/caverns';
import type { Sight } from '../../../bot.ts';
import type { Planner } from '../../../search/planner.ts';
import { sharpFor } from '../index.ts';
import { betterMove, plannedMove } from './deciding.ts';
import { isModelled } from './model/from-view.ts';

/** What a story tells and asks is for the people at the table, and the dead have nothing to plan for. */
function isPlannable({ view }: Sight<Caverns>): boolean {
  const { prompt } = view.shared;
  const isStory = prompt?.type === 'choose' && (prompt.question === 'vote' || prompt.question === 'read');
  return !isStory && isAlive(view.shared, view.seat) && isModelled(view);
}

/** The rules of an older version list no parts, and have the house's. */
const hasParts = (game: Game<Caverns>): game is CavernsGame => 'parts' in game;

/** Plays each fight forward in a light model of the game, and judges the camp after it by learned weights. */
export function deepFor(rules: Game<Caverns>): Planner<Caverns> {
  const game = hasParts(rules) ? rules : caverns;
  const sharp = sharpFor(game);
  return {
    name: 'deep',
    move: (sight, chance) => (isPlannable(sight) ? plannedMove(game, sight, chance) : sharp.move(sight, chance)),
    speak: (sight, chance) => sharp.speak(sight, chance),
    improve(sight, made, chance) {
      // A traveller or a story can bring a win that the model knows nothing of.
      const { traveller, story } = sight.view.shared;
      return isPlannable(sight) && !traveller && !story ? betterMove(game, sight, made, chance) : undefined;
    },
  };
}
