import { CHIEF, chiefOf, figures, isHitFor, loner } from '../kit.ts';

export const dragon = loner({
  id: 'dragon',
  figures: figures(300, 6, 'everyone', 20),
  begin: (run) => run.changeCreature(CHIEF, { mood: 'asleep' }),
  prepare(run) {
    if (chiefOf(run)?.mood !== 'asleep' || (run.encounter.round < 3 && !isHitFor(run, 40))) return;
    run.changeCreature(CHIEF, { mood: null });
    run.stir('dragon');
  },
});
