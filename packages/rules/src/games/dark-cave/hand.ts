import { at, byText, without } from '../../list.ts';
import type { Seat } from '../../seat.ts';
import type { Play } from './play.ts';
import type { Card } from './types.ts';

/** Takes a card out of the hand for all to see. */
export function playFaceUp(play: Play, seat: Seat, card: Card): void {
  const { played } = play.board;
  play.setHand(seat, without(play.hand(seat), [card]));
  play.changeBoard({ played: { ...played, [card]: (played[card] ?? 0) + 1 } });
}

function putFaceDown(play: Play, seat: Seat, cards: readonly Card[]): void {
  const { lost } = play.state;
  play.setHand(seat, without(play.hand(seat), cards));
  play.change({ lost: lost.with(seat, [...at(lost, seat), ...cards].sort(byText)) });
}

export function discard(play: Play, seat: Seat, cards: readonly Card[]): void {
  putFaceDown(play, seat, cards);
  play.changeTurn({ draw: { seat, count: cards.length } });
  play.tell({ type: 'discarded', seat, count: cards.length });
}

/** Loses a random card for good. With an empty hand in its own turn, the seat draws one fewer instead. */
export function loseCard(play: Play, seat: Seat, to: string): void {
  const { draw } = play.turn;
  if (play.hand(seat).length > 0) {
    const card = play.chance.pick(play.hand(seat));
    putFaceDown(play, seat, [card]);
    play.tell({ type: 'lost-card', seat, to });
    play.whisper({ type: 'saw-cards', seat, how: 'lost', cards: [card] });
  } else if (play.turn.seat === seat && draw.seat === seat) {
    play.changeTurn({ draw: { seat, count: Math.max(0, draw.count - 1) } });
  }
}

export function drawCards(play: Play, seat: Seat, count: number): void {
  const cards = play.state.pile.slice(0, count).sort(byText);
  if (cards.length === 0) return;
  play.change({ pile: play.state.pile.slice(count) });
  play.setHand(seat, [...play.hand(seat), ...cards]);
  play.tell({ type: 'drew', seat, count: cards.length });
  play.whisper({ type: 'saw-cards', seat, how: 'drawn', cards });
}
