import { createContext, Script } from 'node:vm';
import type { Bot } from '@foolsgold/bots';
import { Misstep } from './fault.ts';
import type { Plan } from './plan.ts';

const CALL = new Script('work()');
const context = createContext();

function within<Value>({ timeout: seconds, traceToMod }: Plan, work: () => Value): Value {
  context['work'] = work;
  try {
    return CALL.runInContext(context, { timeout: seconds * 1000, displayErrors: false }) as Value;
  } catch (error) {
    const { code, message = String(error) } = Object(error) as Partial<NodeJS.ErrnoException>;
    throw code === 'ERR_SCRIPT_EXECUTION_TIMEOUT'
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
