import { botsFor } from '@foolsgold/bots';
import { BOT_LIBRARY, botFrom } from '@foolsgold/bots/host';
import type { Game } from '@foolsgold/rules';
import { findGame } from '@foolsgold/rules/games';
import { ModError } from '@foolsgold/rules/mod';
import { broughtBots, hasOnlyBots, isGameMod, LIBRARY, type Shelf, type ShelvedMod } from '@foolsgold/rules/mod-host';
import { type Bundle, LOADING_MS } from './script.ts';
import { withinTime } from './time-limit.ts';

/** What a mod may import only if no page has to load it. */
export const FOR_BOTS_ALONE: readonly string[] = Object.keys(BOT_LIBRARY).filter((name) => !(name in LIBRARY));

/** The names of the bots that can play a game with these mods. The first is the default, and is never a mod's. */
export function botKindsOf(shelf: Shelf, game: Game, mods: readonly string[] | undefined): [string, ...string[]] {
  const [first, ...others] = botsFor(game);
  return [first.name, ...[...others, ...broughtBots(shelf, game.id, mods)].map(({ name }) => name)];
}

/** Throws if a mod's bots cannot be made or cannot join those of the shelf, or if it imports what only bots may. */
export function checkBots(shelf: Shelf, { stamp, mod, rules }: ShelvedMod & { readonly rules?: Bundle }): void {
  const object = (place: string[], reason: string): ModError => new ModError([{ mod: stamp.id, place, reason }]);
  const unfit = rules?.imports.find((name) => FOR_BOTS_ALONE.includes(name));
  if (unfit !== undefined && !hasOnlyBots(mod)) {
    throw object([], `"${unfit}" cannot be imported here; only a mod that has nothing but bots may`);
  }
  if (isGameMod(mod) || !mod.bots) return;
  const game = findGame(mod.parent, undefined, shelf.games);
  // The shelf has the words for a parent that is not there.
  if (!game) return;
  const others = broughtBots(shelf, game.id, shelf.variantsOf(game.id));
  for (const [name, given] of Object.entries(mod.bots)) {
    const owner = others.find((bot) => bot.name === name)?.mod;
    if (owner) throw object(['bots', name], `clashes with the mod ${owner}, which also has a bot "${name}"`);
    if (botsFor(game).some((bot) => bot.name === name)) throw object(['bots', name], `${game.id} has a bot "${name}"`);
    withinTime(LOADING_MS, () => botFrom(name, given, game));
  }
}
