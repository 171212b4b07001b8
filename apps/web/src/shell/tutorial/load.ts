import type { TutorialScreen } from './TutorialScreen.tsx';

export const loadTutorial = (): Promise<{ TutorialScreen: typeof TutorialScreen }> => import('./TutorialScreen.tsx');
