import type { ActionCard } from '../parts.ts';

/** Trades whole hands. The other seat then draws for the swap card, and the player draws nothing. */
export const swap: ActionCard<'seat'> = {
  name: 'swap',
  aims: ['seat'],
  objection: (_, target, seat) => (target.seat === seat ? 'own-seat' : undefined),
  play(play, { seat: other }, seat) {
    const [given, taken] = [play.hand(seat), play.hand(other)];
    play.setHand(seat, taken);
    play.setHand(other, given);
    play.changeTurn({ draw: { seat: other, count: 1 } });
    play.whisper({ type: 'saw-cards', seat, how: 'swapped', cards: taken });
    play.whisper({ type: 'saw-cards', seat: other, how: 'swapped', cards: given });
  },
};
