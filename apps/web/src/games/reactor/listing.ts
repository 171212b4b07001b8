import type { GameListing } from '../../shell/game-page.ts';
import { reactorCover } from './cover.ts';
import { t } from './listing-words.ts';

export const reactorListing: GameListing = {
  id: 'reactor',
  title: () => t('title'),
  tagline: () => t('tagline'),
  credit: () => t('credit'),
  picture: reactorCover,
  players: { min: 1, max: 3 },
  minutes: 15,
  quickBots: 1,
  // The rules' own defaults leave nowhere to hide, and stay as they are for the sake of stored matches.
  options: { sensors: 'motion', scanRadius: 2, soloGoal: 'uncaught' },
  load: async () => (await import('./page.tsx')).page,
};
