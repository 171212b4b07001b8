import type { AdminPage } from '../../admin/AdminPage.tsx';
import type * as screens from './screens.ts';

export const loadClub = (): Promise<typeof screens> => import('./screens.ts');

export const loadAdmin = (): Promise<{ AdminPage: typeof AdminPage }> => import('../../admin/AdminPage.tsx');
