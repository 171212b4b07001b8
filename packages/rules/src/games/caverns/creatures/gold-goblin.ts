import { addPrestige, CHIEF, chiefOf, dismiss, figures, loner, preyOf } from '../kit.ts';

export const goldGoblin = loner({
  id: 'gold-goblin',
  figures: figures(210, 3, 'nobody', 0),
  roundEnd(run) {
    if (!chiefOf(run) || run.encounter.round < 2) return;
    dismiss(run, CHIEF);
    run.changeEncounter({ kill: null });
    run.stir('gold-goblin');
    for (const seat of preyOf(run.board, 'leader')) addPrestige(run, seat, -2, 'gold-goblin');
  },
});
