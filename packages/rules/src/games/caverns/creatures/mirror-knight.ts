import { CHIEF, figures, harm, loner } from '../kit.ts';

export const mirrorKnight = loner({
  id: 'mirror-knight',
  figures: figures(200, 4, 2, 20),
  tampers: true,
  damage: (damage, { target, blow, earlier }) =>
    target.id === CHIEF && earlier.some(({ card }) => card === blow.card) ? 0 : damage,
  landed(run, { id, seat, card, target }) {
    const isRepeat = run.board.stack.find((blow) => blow.card === card)?.id !== id;
    if (target === CHIEF && isRepeat) harm(run, { seat, amount: 10, cause: 'mirror-knight' });
  },
});
