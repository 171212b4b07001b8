import type { Chance } from '../chance.ts';
import { type Addressed, toAll, toSeat } from '../event.ts';
import { at, byText, withItem, without } from '../list.ts';
import type { Seat } from '../seat.ts';
import type { Card, Cards } from './cards.ts';

interface TunnelState extends Cards {
  /** What lies open. `played` counts each card that has been played face up. */
  readonly board: { readonly played: Readonly<Record<Card, number>>; readonly rolls?: readonly number[] };
}

type DrawEvent =
  | { readonly type: 'drew'; readonly seat: Seat; readonly count: number }
  | {
      readonly type: 'saw-cards';
      readonly seat: Seat;
      readonly how: 'drawn' | 'swapped';
      readonly cards: readonly Card[];
    };

/**
 * One move being worked out. It gathers the events and holds the latest state; every change makes
 * a new state, so the one that it started from is never touched.
 */
export class TunnelPlay<State extends TunnelState, Public, Private extends { readonly seat: Seat }> {
  state: State;
  readonly events: Addressed<Public | Private | DrawEvent>[] = [];
  readonly chance: Chance;

  constructor(state: State, chance: Chance) {
    this.state = state;
    this.chance = chance;
  }

  get board(): State['board'] {
    return this.state.board;
  }

  change(change: Partial<State>): void {
    this.state = { ...this.state, ...change };
  }

  changeBoard(change: Partial<State['board']>): void {
    this.state = { ...this.state, board: { ...this.board, ...change } };
  }

  /** Picks by luck that everyone sees. What is picked by `chance` is a secret, and the leak test holds it to that. */
  pickOpenly<Item>(items: readonly Item[]): Item {
    const roll = this.chance.below(items.length);
    this.state = { ...this.state, board: { ...this.board, rolls: [...(this.board.rolls ?? []), roll] } };
    return at(items, roll);
  }

  tell(event: Public): void {
    this.events.push(toAll(event));
  }

  /** Tells the event's own seat alone. */
  whisper(event: Private): void {
    this.events.push(toSeat(event.seat, event));
  }

  hand(seat: Seat): readonly Card[] {
    return at(this.state.hands, seat);
  }

  setHand(seat: Seat, cards: readonly Card[]): void {
    this.state = { ...this.state, hands: withItem(this.state.hands, seat, cards.toSorted(byText)) };
  }

  playFaceUp(seat: Seat, card: Card): void {
    const played = { ...this.board.played, [card]: (this.board.played[card] ?? 0) + 1 };
    this.setHand(seat, without(this.hand(seat), [card]));
    this.state = { ...this.state, board: { ...this.board, played } };
  }

  putFaceDown(seat: Seat, cards: readonly Card[]): void {
    const { lost } = this.state;
    this.setHand(seat, without(this.hand(seat), cards));
    this.state = { ...this.state, lost: withItem(lost, seat, [...at(lost, seat), ...cards].sort(byText)) };
  }

  /** Draws while the pile lasts. */
  draw(seat: Seat, count: number): void {
    const cards = this.state.pile.slice(0, count).sort(byText);
    if (cards.length === 0) return;
    this.state = { ...this.state, pile: this.state.pile.slice(count) };
    this.setHand(seat, [...this.hand(seat), ...cards]);
    this.events.push(
      toAll({ type: 'drew', seat, count: cards.length }),
      toSeat(seat, { type: 'saw-cards', seat, how: 'drawn', cards }),
    );
  }

  swapHands(one: Seat, other: Seat): void {
    const [given, taken] = [this.hand(one), this.hand(other)];
    this.setHand(one, taken);
    this.setHand(other, given);
    for (const seat of [one, other]) {
      this.events.push(toSeat(seat, { type: 'saw-cards', seat, how: 'swapped', cards: this.hand(seat) }));
    }
  }
}
