import { CHIEF, chiefOf, figures, loner } from '../kit.ts';

export const minotaur = loner({
  id: 'minotaur',
  figures: figures(230, 2, 1, 15),
  roundEnd(run) {
    const chief = chiefOf(run);
    if (!chief) return;
    run.changeCreature(CHIEF, { damage: chief.damage + 10, prestige: Math.min(6, chief.prestige + 1) });
    run.stir('minotaur');
  },
});
