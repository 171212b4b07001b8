import type { Piece } from '../../pieces.ts';

/** A move in an imagined round. What a seat says of a goal that it has just looked at is a move of its own there. */
export interface Act {
  verb: 'lay' | 'action' | 'discard' | 'shed' | 'tell' | 'lie';
  /** The places in the hand of the cards that it uses, as bits. */
  cards: number;
  /** A cell for a lay or a rockfall, a goal's number for a map, and otherwise a seat. */
  target: number;
  /** What it takes away from in front of a seat, as a bit. */
  removes: number;
  piece: Piece | undefined;
}

/** The last of the places that are set in `cards`. */
export function placeIn(cards: number): number {
  return 31 - Math.clz32(cards);
}

export function isSameAct(one: Act, other: Act): boolean {
  const { verb, cards, target, removes, piece } = other;
  return (
    one.verb === verb && one.cards === cards && one.target === target && one.removes === removes && one.piece === piece
  );
}
