import { relic } from '../kit.ts';

export const whetstone = relic({
  id: 'whetstone',
  held: { damage: (damage, { blow }, holder) => (blow.seat === holder && damage > 0 ? damage + 5 : damage) },
});
