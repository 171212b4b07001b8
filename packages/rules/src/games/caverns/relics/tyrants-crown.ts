import { relic } from '../kit.ts';

export const tyrantsCrown = relic({
  id: 'tyrants-crown',
  prestige: 4,
  held: {
    strikes: (strikes, _, holder) =>
      strikes.map((strike) => (strike.victim === holder ? { ...strike, damage: strike.damage + 5 } : strike)),
  },
});
