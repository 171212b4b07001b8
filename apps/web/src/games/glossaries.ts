import type { Glossary } from '../shell/glossary.ts';

/** By the game's id. It is apart from the listings, which are part of the front page's weight. */
export const GLOSSARIES: ReadonlyMap<string, () => Promise<{ readonly glossary: Glossary }>> = new Map([
  ['dark-cave', () => import('./dark-cave/glossary.ts')],
  ['saboteur', () => import('./saboteur/glossary.ts')],
  ['saboteur-2', () => import('./saboteur/glossary.ts')],
  ['caverns', () => import('./caverns/glossary.ts')],
  ['reactor', () => import('./reactor/glossary.ts')],
]);
