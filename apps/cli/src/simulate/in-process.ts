import type { Bot } from '@foolsgold/bots';
import { isTimeUp, withinTime } from '@foolsgold/server/mods';
import { Misstep } from './fault.ts';
import type { Plan } from './plan.ts';

function within<Value>({ timeout: seconds, traceToMod }: Plan, work: () => Value): Value {
  try {
    return withinTime(seconds * 1000, work);
  } catch (error) {
    const { message = String(error) } = Object(error) as Partial<Error>;
    throw isTimeUp(error)
      ? new Misstep('hung', `gave no answer in ${seconds} s. --timeout allows more time.`)
      : new Misstep('died', `failed: ${traceToMod(error) ?? message}`);
  }
}

/** A game's own bot runs in this process. Where it may run a mod's code, it gets a time limit, and throws `Misstep`s. */
export function guarded(bot: Bot, plan: Plan): Bot {
  const { mods = [] } = plan.game;
  if (mods.every(({ kind }) => kind === 'data')) return bot;
  return {
    ...bot,
    move: (sight, chance) =>
      within(plan, () => {
        const move = bot.move(sight, chance);
        // If the rules trip over what it gave, that is the bot's fault too.
        plan.game.makeMove(move);
        return move;
      }),
    speak: (sight, chance) => within(plan, () => bot.speak(sight, chance)),
  };
}
