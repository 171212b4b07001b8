import { hasOnlyBots, isGameMod } from './definition.ts';
import type { Shelf } from './shelf.ts';

/** A bot that a mod has for its parent game. */
export interface BroughtBot {
  readonly name: string;
  readonly mod: string;
  /** As the mod gave it. Only `@foolsgold/bots` knows what to make of it. */
  readonly given: object;
}

/** The bots of the mods that have nothing else, and of those that the game is played with. */
export function broughtBots(shelf: Shelf, game: string, played: readonly string[] = []): BroughtBot[] {
  return shelf.mods.flatMap(({ stamp, mod }) => {
    if (isGameMod(mod) || mod.parent !== game || !(hasOnlyBots(mod) || played.includes(stamp.id))) return [];
    return Object.entries(mod.bots ?? {}).map(([name, given]) => ({ name, mod: stamp.id, given }));
  });
}
