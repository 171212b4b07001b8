import type * as later from './later.ts';

export const loadLaterParts = (): Promise<typeof later> => import('./later.ts');
