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
  // "Deep cover": under the printed scan, a newcomer would be found in the first round.
  quickOptions: { scanRadius: 2 },
  load: async () => (await import('./page.tsx')).page,
};
