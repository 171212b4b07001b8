import type { Chance } from '../../chance.ts';
import { at } from '../../list.ts';
import type { Seat } from '../../seat.ts';
import { TunnelPlay } from '../../tunnels/play.ts';
import type { Edition, Play } from './edition.ts';
import type { Board, Card, PrivateEvent, PublicEvent, Purse, Role, State } from './types.ts';

export function hasInFront({ tools }: Pick<Board, 'tools'>, seat: Seat, card: Card): boolean {
  return at(tools, seat).includes(card);
}

export function roleOf({ roles }: Pick<State, 'roles'>, seat: Seat): Role {
  const cards = at(roles, seat);
  return at(cards, cards.length - 1);
}

export function goldIn({ gold, nuggets }: Purse): number {
  return nuggets.flat().reduce((sum, value) => sum + value, gold);
}

/** One move of Saboteur being worked out. */
export class MinePlay extends TunnelPlay<State, PublicEvent, PrivateEvent> implements Play {
  readonly edition: Edition;
  drawing: Play['drawing'];

  constructor(state: State, edition: Edition, chance: Chance) {
    super(state, chance);
    this.edition = edition;
  }

  get seats(): Seat[] {
    return [...this.board.tools.keys()];
  }

  addTool(seat: Seat, card: Card): void {
    const { tools } = this.board;
    const known = this.edition.tools;
    if (!known.includes(card))
      throw new RangeError(`Only ${known.join(', ')} can lie in front of a seat, not ${card}.`);
    if (hasInFront(this.board, seat, card)) return;
    this.changeBoard({ tools: tools.with(seat, [...at(tools, seat), card]) });
    this.tell({ type: 'tool-added', seat, card });
  }

  removeTool(seat: Seat, card: Card): void {
    const { tools } = this.board;
    const kept = at(tools, seat).filter((tool) => tool !== card);
    this.changeBoard({ tools: tools.with(seat, kept) });
    this.tell({ type: 'tool-removed', seat, card });
  }

  addGold(seat: Seat, gold: number): void {
    const purse = at(this.state.purses, seat);
    this.change({ purses: this.state.purses.with(seat, { ...purse, gold: purse.gold + gold }) });
  }
}
