import { heal, relic } from '../kit.ts';

export const trollHeart = relic({
  id: 'troll-heart',
  held: { end: (run, holder) => heal(run, holder, 10, 'troll-heart') },
});
