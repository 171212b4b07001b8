import { attackCard, harm } from '../../kit.ts';

export const wildSwing = attackCard({
  id: 'wild-swing',
  damage: 60,
  landed: (run, { seat }) => void harm(run, { seat, amount: 10, cause: 'wild-swing' }),
});
