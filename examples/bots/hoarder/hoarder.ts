import { type BotMaker, botsFor } from '@foolsgold/bots';
import type { DarkCave } from '@foolsgold/rules/dark-cave';

/** Plays as the default bot does, but never walks past gold. */
const hoarder: BotMaker<DarkCave> = (game) => {
  const [usual] = botsFor(game);
  return {
    ...usual,
    move: (sight, chance) => game.moves(sight.view).find(({ type }) => type === 'take') ?? usual.move(sight, chance),
  };
};

export default hoarder;
