import { addEffect, itemCard } from '../../kit.ts';

export const might = itemCard({
  id: 'might',
  when: ['set', 'before'],
  use: (run, seat) => addEffect(run, seat, 'might', 2),
  lasting: { damage: (damage, { blow }, holder) => (blow.seat === holder ? damage * 2 : damage) },
});
