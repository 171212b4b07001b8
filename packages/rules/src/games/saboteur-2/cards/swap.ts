import type { ActionCard } from '../../saboteur/edition.ts';

/** Trades whole hands. The other seat draws instead of the player. */
export const swap: ActionCard<'seat'> = {
  name: 'swap',
  aim: 'seat',
  objection: (_, target, seat) => (target.seat === seat ? 'own-seat' : undefined),
  play(play, { seat: other }, seat) {
    play.swapHands(seat, other);
    play.drawing = { seat: other, count: 1 };
  },
};
