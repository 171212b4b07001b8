import type { ActionCard } from '../parts.ts';

/** Trades whole hands. The other seat then draws for the swap card, and the player draws nothing. */
export const swap: ActionCard<'seat'> = {
  name: 'swap',
  aims: ['seat'],
  objection: (_, target, seat) => (target.seat === seat ? 'own-seat' : undefined),
  play(play, { seat: other }, seat) {
    play.swapHands(seat, other);
    play.changeTurn({ draw: { seat: other, count: 1 } });
  },
};
