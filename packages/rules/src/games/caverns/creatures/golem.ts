import { CHIEF, figures, loner } from '../kit.ts';

export const golem = loner({
  id: 'golem',
  figures: figures(220, 4, 'softest', 20),
  tampers: true,
  damage: (damage, { target }) => (target.id === CHIEF && damage < 30 ? 0 : damage),
});
