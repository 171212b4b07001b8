import type { GameListing } from '../../shell/game-page.ts';
import { cavernsCover } from './cover.ts';
import { t } from './listing-words.ts';

export const cavernsListing: GameListing = {
  id: 'caverns',
  title: () => t('title'),
  tagline: () => t('tagline'),
  credit: () => t('credit'),
  picture: cavernsCover,
  players: { min: 3, max: 6 },
  minutes: 30,
  quickBots: 3,
  load: async () => (await import('./page.tsx')).page,
};
