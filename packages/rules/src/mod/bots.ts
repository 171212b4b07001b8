import { hasOnlyBots, isGameMod } from './definition.ts';
import type { Edition, Shelf, ShelvedMod } from './shelf.ts';

/** A bot that a mod has for its parent game. */
export interface BroughtBot {
  readonly name: string;
  readonly mod: string;
  /** As the mod gave it. Only `@foolsgold/bots` knows what to make of it. */
  readonly given: object;
}

function botsIn(mods: readonly ShelvedMod[], game: string): BroughtBot[] {
  return mods.flatMap(({ stamp, mod }) => {
    if (isGameMod(mod) || mod.parent !== game) return [];
    return Object.entries(mod.bots ?? {}).map(([name, given]) => ({ name, mod: stamp.id, given }));
  });
}

/** For a new match: the bots of the mods that have nothing else, and of those that the game is played with. */
export function broughtBots(shelf: Shelf, game: string, played: readonly string[] = []): BroughtBot[] {
  const offered = shelf.mods.filter(({ stamp, mod }) => hasOnlyBots(mod) || played.includes(stamp.id));
  return botsIn(offered, game);
}

/** A mod's bot in a match that has been dealt. One that came with the match's rules is of the same version as they. */
export function broughtBotIn(shelf: Shelf, edition: Edition, name: string | null): BroughtBot | undefined {
  const offered = [...botsIn(shelf.codeOf(edition), edition.game), ...broughtBots(shelf, edition.game)];
  return offered.find((bot) => bot.name === name);
}
