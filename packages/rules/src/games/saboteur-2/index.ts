import type { Game } from '../../game.ts';
import { gameOf } from '../saboteur/game.ts';
import type { Saboteur } from '../saboteur/types.ts';
import { SECOND_EDITION } from './second-edition.ts';

export const saboteur2: Game<Saboteur> = gameOf(SECOND_EDITION);
