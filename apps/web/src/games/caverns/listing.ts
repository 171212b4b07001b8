import type { GameListing } from '../../shell/game-page.ts';
import { t } from './listing-words.ts';

export const cavernsListing: GameListing = {
  id: 'caverns',
  title: () => t('title'),
  tagline: () => t('tagline'),
  credit: () => t('credit'),
  quickBots: 3,
  load: async () => (await import('./page.tsx')).page,
};
