import { relic } from '../kit.ts';

export const wardingEye = relic({
  id: 'warding-eye',
  prestige: 1,
  held: { wards: ({ seat }, holder) => seat === holder },
});
