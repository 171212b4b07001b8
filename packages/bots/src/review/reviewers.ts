import { reviewer as caverns } from '../games/caverns/review/index.ts';
import { caveReviewer } from '../games/dark-cave/review/index.ts';
import { reviewer as reactor } from '../games/reactor/review/index.ts';
import { mineReviewer } from '../games/saboteur/review/index.ts';
import type { Reviewer } from './reviewer.ts';

/** By the game's id. They are kept out of the roster, which every server loads. */
export const REVIEWERS: ReadonlyMap<string, Reviewer> = new Map<string, Reviewer>([
  ['dark-cave', caveReviewer({ trust: 1, most: 10 })],
  ['saboteur', mineReviewer({ trust: 1, most: 10 })],
  ['saboteur-2', mineReviewer({ trust: 1, most: 4 })],
  ['caverns', caverns],
  ['reactor', reactor],
]);
