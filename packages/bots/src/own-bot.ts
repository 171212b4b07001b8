import type { Game, GameTypes } from '@foolsgold/rules';
import type { Bot } from './bot.ts';

/** A bot from a file or a mod. Only `move` is needed. */
export type OwnBot<T extends GameTypes = GameTypes> = Pick<Bot<T>, 'move'> & Partial<Bot<T>>;

/** Makes a bot for the rules that are played, mods included. */
export type BotMaker<T extends GameTypes = GameTypes> = (game: Game<T>) => OwnBot<T>;

/** `given` is an `OwnBot` or a `BotMaker`. Throws a `TypeError` if it is neither. */
export function botFrom(name: string, given: unknown, game: Game): Bot {
  const own = Object(typeof given === 'function' ? (given as BotMaker)(game) : given) as Partial<Bot>;
  if (typeof own.move !== 'function') {
    throw new TypeError(`${name} is no bot: expected an object with move(), or a function that makes one of the game.`);
  }
  const speak = own.speak?.bind(own) ?? (() => []);
  return { name, move: own.move.bind(own), speak, ...(own.guess && { guess: own.guess.bind(own) }) };
}
