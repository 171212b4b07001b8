import type { Chance } from '../../chance.ts';
import { at, withItem } from '../../list.ts';
import type { Seat } from '../../seat.ts';
import { TunnelPlay } from '../../tunnels/play.ts';
import type { Parts, Play } from './parts.ts';
import type { Dwarf, PrivateEvent, PublicEvent, State, Turn } from './types.ts';

/** One move of The Dark Cave being worked out. */
export class CavePlay extends TunnelPlay<State, PublicEvent, PrivateEvent> implements Play {
  readonly parts: Parts;

  constructor(state: State, parts: Parts, chance: Chance) {
    super(state, chance);
    this.parts = parts;
  }

  get turn(): Turn {
    return this.board.turn;
  }

  dwarf(seat: Seat): Dwarf {
    return at(this.board.dwarfs, seat);
  }

  changeTurn(change: Partial<Turn>): void {
    this.changeBoard({ turn: { ...this.turn, ...change } });
  }

  changeDwarf(seat: Seat, change: Partial<Dwarf>): void {
    this.changeBoard({ dwarfs: withItem(this.board.dwarfs, seat, { ...this.dwarf(seat), ...change }) });
  }
}
