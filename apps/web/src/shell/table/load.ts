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
  (await import('../../stage/renderers.ts')).prepareRenderer();
  await document.fonts.load('bold 1em Figtree');
}

/**
 * For a player who is on the way to a table. Files that are fetched together arrive together, so the game's are left for
 * the table's screen to ask for. They then come while the table connects and WebGL is set up.
 */
export function prepareTable(game: string): void {
  prefetch(loadTable);
  if (loaderOf(game)) prefetch(prepareStage);
}
