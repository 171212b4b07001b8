import { addEffect, attackCard } from '../../kit.ts';

export const shieldBash = attackCard({
  id: 'shield-bash',
  damage: 10,
  landed: (run, { seat }) => addEffect(run, seat, 'shield-bash', 1),
  lasting: {
    strikes: (strikes, _, holder) =>
      strikes.map((strike) =>
        strike.victim === holder ? { ...strike, damage: Math.floor(strike.damage / 2) } : strike,
      ),
  },
});
