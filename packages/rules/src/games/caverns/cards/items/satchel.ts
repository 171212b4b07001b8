import { itemCard } from '../../kit.ts';

export const satchel = itemCard({
  id: 'satchel',
  held: { handSize: (size, seat, _, holder) => (seat === holder ? Math.max(size, 8) : size) },
});
