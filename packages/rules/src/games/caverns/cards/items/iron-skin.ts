import { addEffect, isVictim, itemCard } from '../../kit.ts';

export const ironSkin = itemCard({
  id: 'iron-skin',
  when: ['set', 'attack'],
  aims: (board, seat) => (board.strikes.length === 0 || isVictim(board, seat) ? [{}] : []),
  use: (run, seat) => addEffect(run, seat, 'iron-skin', null),
  lasting: { harm: (amount, { seat }, holder) => (seat === holder ? 0 : amount) },
});
