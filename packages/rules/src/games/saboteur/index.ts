import type { MineGame } from './edition.ts';
import { FIRST_EDITION } from './first-edition.ts';
import { gameOf } from './game.ts';

export const saboteur: MineGame = gameOf(FIRST_EDITION);
