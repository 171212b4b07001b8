import { loseGold } from '../dwarf.ts';
import { type Feature, feature } from '../parts.ts';

/** Free to a dwarf with no gold. */
export const tunnel: Feature = feature({
  name: 'tunnel',
  toll: { cards: 0, gold: 1 },
  enter: (play, seat) => loseGold(play, seat, 'tunnel'),
});
