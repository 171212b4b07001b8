import { preload } from '../Lazy.tsx';
import { loaderOf } from '../listings.ts';
import type { TableScreen } from './TableScreen.tsx';

export const loadTable = (): Promise<{ TableScreen: typeof TableScreen }> => import('./TableScreen.tsx');

/** Starts to fetch the code for a table of this game. A failure is ignored here: the screen tries again and reports it. */
export function prefetch(game: string): void {
  for (const load of [loadTable, loaderOf(game)]) if (load) preload(load).catch(() => undefined);
}
