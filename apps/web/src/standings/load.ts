import type { StandingsPage } from './StandingsPage.tsx';

export const loadStandings = (): Promise<{ StandingsPage: typeof StandingsPage }> => import('./StandingsPage.tsx');
