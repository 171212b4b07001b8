import type { PlayerPage } from './PlayerPage.tsx';
import type { LinkSignIn, SignIn } from './sign-in/screens.ts';

export const loadPlayerPage = (): Promise<{ PlayerPage: typeof PlayerPage }> => import('./PlayerPage.tsx');

export const loadSignIn = (): Promise<{ SignIn: typeof SignIn; LinkSignIn: typeof LinkSignIn }> =>
  import('./sign-in/screens.ts');
