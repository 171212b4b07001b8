import type { Game } from '@foolsgold/rules';
import { type BroughtBot, broughtBots, hasOnlyBots } from '@foolsgold/rules/mod-host';
import { complaintText } from '@foolsgold/server/mods';
import { gameFor } from '../arguments.ts';
import { modsAtHand } from '../mod/at-hand.ts';

export interface GameFlags {
  readonly game: string;
  readonly players: number;
  readonly mod?: readonly string[] | undefined;
}

export interface GameAtHand {
  readonly game: Game;
  readonly brought: readonly BroughtBot[];
  /** If a mod's code threw this: its file, its line and the message. */
  readonly traceToMod: (error: unknown) => string | undefined;
}

/** The game that the flags name, with its mods, and the bots that mods bring to it. Throws an `InputError`. */
export async function gameAtHand(flags: GameFlags): Promise<GameAtHand> {
  const { shelf, loaded, chosen } = await modsAtHand(flags.mod);
  const parent = gameFor(flags.game, flags.players, shelf.games);
  const onlyBots = shelf.mods.flatMap(({ stamp, mod }) => (hasOnlyBots(mod) ? [stamp.id] : []));
  const variants = chosen.filter((name) => name !== parent.mods?.[0]?.id && !onlyBots.includes(name));
  const traceToMod = (error: unknown): string | undefined =>
    [...loaded.values()]
      .flatMap((mod) => mod.explain(error))
      .filter(({ line }) => line !== undefined)
      .map(complaintText)[0];
  return { game: shelf.combine(parent, variants), brought: broughtBots(shelf, parent.id, variants), traceToMod };
}
