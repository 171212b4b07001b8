import { prefetch } from '../Lazy.tsx';
import { loaderOf } from '../listings.ts';
import type { Connected } from './Connected.tsx';
import type { TableScreen } from './TableScreen.tsx';

export const loadConnected = (): Promise<{ Connected: typeof Connected }> => import('./Connected.tsx');
export const loadTable = (): Promise<{ TableScreen: typeof TableScreen }> => import('./TableScreen.tsx');

/** Fetches all the code for a table of this game, for a player who is not waiting for it. */
export function prefetchTable(game: string): void {
  for (const load of [loadConnected, loadTable, loaderOf(game)]) prefetch(load);
}

/**
 * For a player who has a place at a table. Files that are fetched together arrive together, so the connection and the
 * renderer come first. They have slow work to do, and the rest of the code comes while they do it.
 */
export function prepareTable(game: string): void {
  const loadGame = loaderOf(game);
  if (!loadGame) return;
  prefetch(async () => {
    (await import('../../stage/renderers.ts')).prepareRenderer();
    prefetch(loadGame);
    await document.fonts.load('bold 1em Figtree');
  });
}
