import type { Chance } from '../../chance.ts';
import { type Addressed, toAll, toSeat } from '../../event.ts';
import { at, byText } from '../../list.ts';
import type { Seat } from '../../seat.ts';
import type { Parts } from './parts.ts';
import type { Board, Card, Dwarf, Event, PrivateEvent, PublicEvent, State, Turn } from './types.ts';

/**
 * One move being worked out. It gathers the events and holds the latest state; every change makes
 * a new state, so the one that it started from is never touched.
 */
export class Play {
  state: State;
  readonly events: Addressed<Event>[] = [];
  readonly parts: Parts;
  readonly chance: Chance;

  constructor(state: State, parts: Parts, chance: Chance) {
    this.state = state;
    this.parts = parts;
    this.chance = chance;
  }

  get board(): Board {
    return this.state.board;
  }

  get turn(): Turn {
    return this.state.board.turn;
  }

  dwarf(seat: Seat): Dwarf {
    return at(this.board.dwarfs, seat);
  }

  hand(seat: Seat): readonly Card[] {
    return at(this.state.hands, seat);
  }

  change(change: Partial<State>): void {
    this.state = { ...this.state, ...change };
  }

  changeBoard(change: Partial<Board>): void {
    this.change({ board: { ...this.board, ...change } });
  }

  changeTurn(change: Partial<Turn>): void {
    this.changeBoard({ turn: { ...this.turn, ...change } });
  }

  changeDwarf(seat: Seat, change: Partial<Dwarf>): void {
    this.changeBoard({ dwarfs: this.board.dwarfs.with(seat, { ...this.dwarf(seat), ...change }) });
  }

  setHand(seat: Seat, cards: readonly Card[]): void {
    this.change({ hands: this.state.hands.with(seat, cards.toSorted(byText)) });
  }

  tell(event: PublicEvent): void {
    this.events.push(toAll(event));
  }

  whisper(event: PrivateEvent): void {
    this.events.push(toSeat(event.seat, event));
  }
}
