import { addPrestige, relic } from '../kit.ts';

export const goldenEgg = relic({
  id: 'golden-egg',
  prestige: 1,
  held: {
    end: (run, holder) =>
      addPrestige(
        run,
        holder,
        Number(run.encounter.kind === 'fight' && run.hero(holder).tally.taken === 0),
        'golden-egg',
      ),
  },
});
