import { CHIEF, figures, loner } from '../kit.ts';

export const wisp = loner({
  id: 'wisp',
  figures: figures(100, 3, 'leader', 15),
  tampers: true,
  damage: (damage, { target }) => (target.id === CHIEF && damage > 20 ? 0 : damage),
});
