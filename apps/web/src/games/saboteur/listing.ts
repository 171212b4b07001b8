import type { GameListing } from '../../shell/game-page.ts';
import { saboteur2Cover, saboteurCover } from './covers.ts';
import { t } from './listing-words.ts';

function listing(
  id: 'saboteur' | 'saboteur-2',
  own: Pick<GameListing, 'picture' | 'players' | 'minutes' | 'load'>,
): GameListing {
  return {
    id,
    title: () => t(id),
    tagline: () => t(`${id}.tagline`),
    credit: () => t('credit', { title: t(id) }),
    // With five seats a round always has a saboteur in Saboteur, and a turn comes round quickly.
    quickBots: 4,
    ...own,
  };
}

export const saboteurListing: GameListing = listing('saboteur', {
  picture: saboteurCover,
  players: { min: 3, max: 10 },
  minutes: 30,
  load: async () => (await import('./first-page.ts')).page,
});

export const saboteur2Listing: GameListing = listing('saboteur-2', {
  picture: saboteur2Cover,
  players: { min: 2, max: 12 },
  minutes: 40,
  load: async () => (await import('./second-page.ts')).page,
});
