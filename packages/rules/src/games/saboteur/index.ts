import type { Game } from '../../game.ts';
import { FIRST_EDITION } from './first-edition.ts';
import { gameOf } from './game.ts';
import type { Saboteur } from './types.ts';

export const saboteur: Game<Saboteur> = gameOf(FIRST_EDITION);
