import { CHIEF, chiefOf, figures, isHitFor, loner, mend } from '../kit.ts';

export const troll = loner({
  id: 'troll',
  figures: figures(220, 4, 'softest', 20),
  tampers: true,
  roundEnd(run) {
    if (chiefOf(run) && !isHitFor(run, 40)) mend(run, CHIEF, 40);
  },
});
