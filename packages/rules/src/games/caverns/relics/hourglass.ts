import { relic } from '../kit.ts';

export const hourglass = relic({
  id: 'hourglass',
  held: { order: (initiative, holder) => [...initiative.filter((seat) => seat !== holder), holder] },
});
