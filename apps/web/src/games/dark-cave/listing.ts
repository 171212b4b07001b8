import type { GameListing } from '../../shell/game-page.ts';
import { darkCaveCover } from './cover.ts';
import { t } from './listing-words.ts';

export const darkCaveListing: GameListing = {
  id: 'dark-cave',
  title: () => t('title'),
  tagline: () => t('tagline'),
  credit: () => t('credit'),
  picture: darkCaveCover,
  players: { min: 2, max: 8 },
  minutes: 20,
  // Five seats are the fewest at which both clans are dealt.
  quickBots: 4,
  load: async () => (await import('./page.tsx')).darkCavePage,
};
