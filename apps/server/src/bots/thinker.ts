import { type Bot, botsFor, type Sight } from '@foolsgold/bots';
import { type Chance, type Claim, type Game, seededChance } from '@foolsgold/rules';

/** All that a bot is given for one decision. */
export interface Question {
  readonly game: Game;
  /** Its kind. For one that the game does not have, and for a stand-in, the game's default answers. */
  readonly bot: string | null;
  readonly sight: Sight;
  /** Keys the bot's chance. */
  readonly seed: string;
}

/** Where bots do their thinking. A bot that throws makes the promise reject. */
export interface Thinker {
  move(question: Question): Promise<unknown>;
  speak(question: Question): Promise<Claim[]>;
  close(): Promise<void>;
}

function onTheSpot<Answer>(
  task: (bot: Bot, sight: Sight, chance: Chance) => Answer,
): (question: Question) => Promise<Answer> {
  return async ({ game, bot, sight, seed }) => {
    const bots = botsFor(game);
    return task(bots.find(({ name }) => name === bot) ?? bots[0], sight, seededChance(seed));
  };
}

/** Thinks on the thread that asks. */
export const thisThread: Thinker = {
  move: onTheSpot((bot, sight, chance) => bot.move(sight, chance)),
  speak: onTheSpot((bot, sight, chance) => bot.speak(sight, chance)),
  close: () => Promise.resolve(),
};
