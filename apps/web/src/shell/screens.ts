import type { ReplayScreen } from './replay/ReplayScreen.tsx';
import type { TableScreen } from './table/TableScreen.tsx';
import type { TutorialScreen } from './tutorial/TutorialScreen.tsx';
import { preload } from './Lazy.tsx';
import { loaderOf } from './listings.ts';

export const loadTable = (): Promise<{ TableScreen: typeof TableScreen }> => import('./table/TableScreen.tsx');
export const loadReplay = (): Promise<{ ReplayScreen: typeof ReplayScreen }> => import('./replay/ReplayScreen.tsx');
export const loadTutorial = (): Promise<{ TutorialScreen: typeof TutorialScreen }> =>
  import('./tutorial/TutorialScreen.tsx');

/** Fetches what a table of this game needs. A failure is left for the screen that needs it to deal with. */
export function prefetch(game: string): void {
  for (const load of [loadTable, loaderOf(game)]) if (load) preload(load).catch(() => undefined);
}
