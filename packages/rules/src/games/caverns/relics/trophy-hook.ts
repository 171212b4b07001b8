import { addPrestige, relic } from '../kit.ts';

export const trophyHook = relic({
  id: 'trophy-hook',
  held: {
    slain: (run, { seat, creature }, holder) =>
      addPrestige(run, holder, Number(seat === holder && creature.prestige > 0), 'trophy-hook'),
  },
});
