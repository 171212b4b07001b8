import type { Game } from '../game.ts';
import { caverns } from './caverns/told.ts';
import { darkCave } from './dark-cave/index.ts';
import { findGame as findAmong } from './find.ts';
import { reactor } from './reactor/index.ts';
import { saboteur2 } from './saboteur-2/index.ts';
import { saboteur } from './saboteur/index.ts';

const NEWEST: readonly Game[] = [darkCave, saboteur, saboteur2, caverns, reactor];

const earlier = ({ previous }: Game): Game[] => (previous ? [previous, ...earlier(previous)] : []);

/** Every version of every game. An old version stays, so that stored matches stay legal. */
export const games: readonly Game[] = [...NEWEST, ...NEWEST.flatMap(earlier)];

/** The given version of a game, or else its newest. */
export function findGame(id: string, version?: number, among: readonly Game[] = games): Game | undefined {
  return findAmong(id, version, among);
}
