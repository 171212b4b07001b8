import { addEffect, handOf, hasEffect, relic, setHand } from '../kit.ts';

export const echoStone = relic({
  id: 'echo-stone',
  held: {
    resolved(run, { seat }, card, holder) {
      if (seat !== holder || hasEffect(run.hero(seat), 'echo-stone')) return;
      run.change({ discards: run.state.discards.slice(0, -1) });
      setHand(run, seat, [...handOf(run, seat), card]);
      addEffect(run, seat, 'echo-stone', null);
      run.stir('echo-stone', seat);
    },
  },
});
