import { prefetch } from '../Lazy.tsx';
import { loaderOf } from '../listings.ts';
import type { TableScreen } from './TableScreen.tsx';

export const loadTable = (): Promise<{ TableScreen: typeof TableScreen }> => import('./TableScreen.tsx');

/** Fetches all the code for a table of this game, for a player who is not waiting for it. */
export function prefetchTable(game: string): void {
  prefetch(loadTable);
  prefetch(loaderOf(game));
}

async function prepareStage(): Promise<void> {
  // This is the smaller part of the table's code. When it has come, the line is about to have room.
  await import('@foolsgold/rules');
  (await import('../../stage/renderers.ts')).prepareRenderer();
  await document.fonts.load('bold 1em Figtree');
}

/**
 * For a player who is on the way to a table. Files that are fetched together arrive together, so on a slow line they go
 * in the order in which they have work to do. The table connects, and then asks for the game; PixiJS is set up meanwhile.
 */
export function prepareTable(game: string): void {
  prefetch(loadTable);
  if (loaderOf(game)) prefetch(prepareStage);
}
