import { saboteur } from '@foolsgold/rules/saboteur';
import type { GamePage } from '../../shell/game-page.ts';
import { pageOf } from './page.tsx';
import { FIRST_RULEBOOK } from './pages/rulebooks.ts';
import { FIRST_TUTORIAL } from './pages/tutorials.ts';

export const page: GamePage = pageOf({ rules: saboteur, rulebook: FIRST_RULEBOOK, tutorial: FIRST_TUTORIAL });
