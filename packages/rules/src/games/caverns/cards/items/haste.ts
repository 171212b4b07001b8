import { addEffect, itemCard } from '../../kit.ts';

export const haste = itemCard({
  id: 'haste',
  when: ['set'],
  use: (run, seat) => addEffect(run, seat, 'haste', 2),
  lasting: { attacks: (count, seat, _, holder) => (seat === holder ? count * 2 : count) },
});
