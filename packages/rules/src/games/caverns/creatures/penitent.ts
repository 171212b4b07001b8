import { addPrestige, CHIEF, figures, isAlive, loner } from '../kit.ts';

export const penitent = loner({
  id: 'penitent',
  figures: figures(160, -1, 'everyone', 10),
  slain(run, { creature }) {
    const mourner = run.encounter.hitters.at(-2);
    if (creature.id === CHIEF && mourner !== undefined && isAlive(run.board, mourner))
      addPrestige(run, mourner, 4, 'penitent');
  },
});
