import type { Seat } from '../../seat.ts';
import type { Play } from './parts.ts';
import type { Card } from './types.ts';

export function discard(play: Play, seat: Seat, cards: readonly Card[]): void {
  play.putFaceDown(seat, cards);
  play.changeTurn({ draw: { seat, count: cards.length } });
  play.tell({ type: 'discarded', seat, count: cards.length });
}

/** Loses a random card for good. With an empty hand in its own turn, the seat draws one fewer instead. */
export function loseCard(play: Play, seat: Seat, to: string): void {
  const { draw } = play.turn;
  if (play.hand(seat).length > 0) {
    const card = play.chance.pick(play.hand(seat));
    play.putFaceDown(seat, [card]);
    play.tell({ type: 'lost-card', seat, to });
    play.whisper({ type: 'saw-cards', seat, how: 'lost', cards: [card] });
  } else if (play.turn.seat === seat && draw.seat === seat) {
    play.changeTurn({ draw: { seat, count: Math.max(0, draw.count - 1) } });
  }
}
