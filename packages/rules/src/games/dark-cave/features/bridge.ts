import { loseCard } from '../hand.ts';
import { type Feature, feature } from '../parts.ts';

export const bridge: Feature = feature({
  name: 'bridge',
  toll: { cards: 1, gold: 0 },
  enter: (play, seat) => loseCard(play, seat, 'bridge'),
});
