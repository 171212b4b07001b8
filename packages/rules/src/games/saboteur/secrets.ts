import type { Chance } from '../../chance.ts';
import type { Seat, Viewer } from '../../seat.ts';
import { scrambleCards } from '../../tunnels/cards.ts';
import { knownGoals, scrambleGoals } from '../../tunnels/goals.ts';
import type { Board, Purse, State } from './types.ts';

/** A scrambled purse holds less than this much gold that was paid as a value. */
const SOME_GOLD = 10;

/** While thieves steal, and after the last round, a round is over and its table still lies there. */
export function isRoundOver({ results, round }: Board): boolean {
  return results.length === round;
}

function knowsRole({ board }: State, viewer: Viewer, seat: Seat, hats: number): boolean {
  if (seat === viewer || (isRoundOver(board) && hats === board.hats[seat])) return true;
  return board.peeks.some((peek) => peek.by === viewer && peek.at === seat && peek.hats === hats);
}

function knowsPurse({ board }: State, viewer: Viewer, seat: Seat): boolean {
  return seat === viewer || board.ending !== null;
}

export function shown(state: State, viewer: Viewer): unknown {
  const { board, roles, goals, hands, lost, purses } = state;
  return {
    roles: roles.map((cards, seat) => cards.filter((_, hats) => knowsRole(state, viewer, seat, hats))),
    goals: knownGoals(board, goals, viewer),
    cards: viewer === 'spectator' ? null : [hands[viewer], lost[viewer]],
    purses: purses.filter((_, seat) => knowsPurse(state, viewer, seat)),
    rounds: board.results.map((result) => [result.roles, result.goals]),
    // Choosing shows who has any gold, and so does a thief's being passed over.
    robbery: board.robbery,
    rolls: board.rolls ?? null,
  };
}

function scrambleRoles(state: State, viewer: Viewer, chance: Chance): Pick<State, 'roles' | 'spareRoles'> {
  const hidden = state.roles.flatMap((cards, seat) => cards.filter((_, hats) => !knowsRole(state, viewer, seat, hats)));
  const unseen = chance.shuffle([...hidden, ...state.spareRoles]);
  const roles = state.roles.map((cards, seat) =>
    cards.map((role, hats) => (knowsRole(state, viewer, seat, hats) ? role : (unseen.pop() ?? role))),
  );
  return { roles, spareRoles: unseen };
}

function scrambleGold(state: State, viewer: Viewer, chance: Chance): Pick<State, 'purses' | 'nuggets' | 'forfeited'> {
  const { purses, nuggets, forfeited, board } = state;
  const hidden = purses.filter((_, seat) => !knowsPurse(state, viewer, seat));
  const unseen = chance.shuffle([...hidden.flatMap((purse) => purse.nuggets.flat()), ...forfeited, ...nuggets]);
  const refill = (cards: readonly number[]): number[] => unseen.splice(0, cards.length);
  const scrambled = (purse: Purse, seat: Seat): Purse => {
    if (knowsPurse(state, viewer, seat)) return purse;
    const gold = board.robbery ? Math.sign(purse.gold) * (1 + chance.below(SOME_GOLD)) : chance.below(SOME_GOLD);
    return { gold, nuggets: purse.nuggets.map(refill) };
  };
  return { purses: purses.map(scrambled), forfeited: refill(forfeited), nuggets: unseen };
}

export function scramble(state: State, viewer: Viewer, chance: Chance): State {
  const { board, goals } = state;
  return {
    ...state,
    ...scrambleRoles(state, viewer, chance),
    ...scrambleCards(state, viewer, chance),
    ...scrambleGold(state, viewer, chance),
    goals: isRoundOver(board) ? goals : scrambleGoals(board, goals, viewer, chance),
  };
}
