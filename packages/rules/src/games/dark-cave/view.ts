import { at } from '../../list.ts';
import type { Seat } from '../../seat.ts';
import { hasPeeked, peekedGoals } from '../../tunnels/goals.ts';
import { pileSizes } from './content.ts';
import type { Board, Own, Shared, State } from './types.ts';

/** The level on the back of the top card. It follows from the pile's size, since the levels lie one on another. */
function topLevel({ content, dwarfs }: Board, size: number): number {
  if (size === 0) return 0;
  const sizes = pileSizes(content, dwarfs.length);
  let level = sizes.length;
  for (let below = at(sizes, level - 1); size > below && level > 1; below += at(sizes, level - 1)) level -= 1;
  return level;
}

export function sharedOf({ board, hands, pile }: State): Shared {
  const { options, content, tiles, goals, veins, webs, creatures, dwarfs, escaped, peeks, played, turn, ending } =
    board;
  const shared = {
    options,
    content,
    tiles,
    goals,
    veins,
    webs,
    creatures,
    dwarfs,
    escaped,
    peeks,
    played,
    turn,
    ending,
    handSizes: hands.map((hand) => hand.length),
    pile: { size: pile.length, level: topLevel(board, pile.length) },
  };
  return board.rolls ? { ...shared, rolls: board.rolls } : shared;
}

export function ownOf({ board, roles, hands, lost, goals, aside }: State, seat: Seat): Own {
  return {
    role: at(roles, seat),
    hand: at(hands, seat),
    lost: at(lost, seat),
    goals: peekedGoals(board, goals, seat),
    roles: roles.map((role, other) => (hasPeeked(board, seat, other) ? role : null)),
    aside: board.escaped[0] === seat ? aside : null,
  };
}
