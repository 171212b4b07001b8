import { type Bot, botsFor, type Sight } from '@foolsgold/bots';
import { botFrom } from '@foolsgold/bots/host';
import { type Chance, type Claim, type Game, rememberedFor, seededChance } from '@foolsgold/rules';
import type { BroughtBot } from '@foolsgold/rules/mod-host';

/** Which bot has a seat. */
export interface Kind {
  /** For a name that the game does not have, and for a stand-in, the game's default answers. */
  readonly bot: string | null;
  /** If it is a mod's. */
  readonly brought?: BroughtBot | undefined;
}

/** Whether it is the bot that searches, and so may think a hundred times as long as the others. */
export function isDeep({ bot }: Pick<Kind, 'bot'>): boolean {
  return bot === 'deep';
}

/** All that a bot is given for one decision. */
export interface Question extends Kind {
  readonly game: Game;
  readonly sight: Sight;
  /** Seeds the bot's random choices. */
  readonly seed: string;
}

/** Answers one question at a time. A bot that throws or hangs makes the promise reject. */
export interface Mind {
  readonly move: (question: Question) => Promise<unknown>;
  readonly speak: (question: Question) => Promise<Claim[]>;
}

/** Where bots do their thinking. */
export interface Thinker {
  /** Waits once for a mind that can play the game as that bot, and keeps it for `work` alone. */
  lend<Value>(game: Game, work: (mind: Mind) => Promise<Value>, kind?: Kind): Promise<Value>;
  close(): Promise<void>;
}

/** The bot was not asked, because it has hung of late. That was reported when it happened. */
export class BotSuspended extends Error {
  override readonly name = 'BotSuspended';
}

/** A mod's bot is made once for the rules that it plays. */
const madeFor = rememberedFor((game: Game) => rememberedFor((given: object) => botFrom("The mod's bot", given, game)));

function onTheSpot<Answer>(
  task: (bot: Bot, sight: Sight, chance: Chance) => Answer,
): (question: Question) => Promise<Answer> {
  return async ({ game, bot, brought, sight, seed }) => {
    if (brought) return task(madeFor(game)(brought.given), sight, seededChance(seed));
    const bots = botsFor(game);
    return task(bots.find(({ name }) => name === bot) ?? bots[0], sight, seededChance(seed));
  };
}

export const localMind: Mind = {
  move: onTheSpot((bot, sight, chance) => bot.move(sight, chance)),
  speak: onTheSpot((bot, sight, chance) => bot.speak(sight, chance)),
};

/** Thinks on the thread that asks. */
export const thisThread: Thinker = {
  lend: (_, work) => work(localMind),
  close: () => Promise.resolve(),
};
