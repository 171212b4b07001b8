import { CHIEF, figures, harm, loner } from '../kit.ts';

export const powderBeetle = loner({
  id: 'powder-beetle',
  figures: figures(190, 4, 'last', 15),
  slain(run, { creature, seat, excess }) {
    if (creature.id === CHIEF) harm(run, { seat, amount: excess, cause: 'powder-beetle' });
  },
});
