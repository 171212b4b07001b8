import type { MineGame } from '../saboteur/edition.ts';
import { gameOf } from '../saboteur/game.ts';
import { SECOND_EDITION } from './second-edition.ts';

export const saboteur2: MineGame = gameOf(SECOND_EDITION);
