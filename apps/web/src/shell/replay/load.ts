import type { ReplayScreen } from './ReplayScreen.tsx';

export const loadReplay = (): Promise<{ ReplayScreen: typeof ReplayScreen }> => import('./ReplayScreen.tsx');
