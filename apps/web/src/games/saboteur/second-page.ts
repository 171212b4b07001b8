import { saboteur2 } from '@foolsgold/rules/saboteur';
import type { GamePage } from '../../shell/game-page.ts';
import { pageOf } from './page.tsx';
import { SECOND_RULEBOOK } from './pages/rulebooks.ts';
import { SECOND_TUTORIAL } from './pages/tutorials.ts';

export const page: GamePage = pageOf({ rules: saboteur2, rulebook: SECOND_RULEBOOK, tutorial: SECOND_TUTORIAL });
