import type { GameListing } from '../../shell/game-page.ts';
import { t } from './listing-words.ts';

function listing(id: 'saboteur' | 'saboteur-2', load: GameListing['load']): GameListing {
  return {
    id,
    title: () => t(id),
    tagline: () => t(`${id}.tagline`),
    credit: () => t('credit', { title: t(id) }),
    // With five seats a round always has a saboteur in Saboteur, and a turn comes round quickly.
    quickBots: 4,
    load,
  };
}

export const saboteurListing: GameListing = listing('saboteur', async () => (await import('./first-page.ts')).page);
export const saboteur2Listing: GameListing = listing('saboteur-2', async () => (await import('./second-page.ts')).page);
