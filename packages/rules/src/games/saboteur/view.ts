import { at } from '../../list.ts';
import type { Seat } from '../../seat.ts';
import { peekedGoals } from '../../tunnels/goals.ts';
import { roleOf } from './play.ts';
import type { Own, Shared, State } from './types.ts';

/** The board holds only what lies open on the table, so all of it is shared. */
export function sharedOf({ board, hands, pile, purses }: State): Shared {
  return {
    ...board,
    handSizes: hands.map((hand) => hand.length),
    pileSize: pile.length,
    purses: board.ending === null ? null : purses,
  };
}

export function ownOf(state: State, seat: Seat): Own {
  const { board, roles, hands, lost, purses, goals } = state;
  const inspected = board.peeks.filter(({ by }) => by === seat);
  const hasSeen = (other: Seat, hats: number): boolean =>
    other === seat || inspected.some((peek) => peek.at === other && peek.hats === hats);
  return {
    role: roleOf(state, seat),
    hand: at(hands, seat),
    lost: at(lost, seat),
    purse: at(purses, seat),
    goals: peekedGoals(board, goals, seat),
    roles: roles.map((cards, other) => cards.map((role, hats) => (hasSeen(other, hats) ? role : null))),
  };
}
