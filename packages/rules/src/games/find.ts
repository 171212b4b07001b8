import type { Game } from '../game.ts';

/** The given version of a game, or else its newest. */
export function findGame(id: string, version: number | undefined, among: readonly Game[]): Game | undefined {
  return among
    .filter((game) => game.id === id && (version === undefined || game.version === version))
    .sort((a, b) => b.version - a.version)[0];
}
