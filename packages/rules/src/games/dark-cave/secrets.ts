import type { Chance } from '../../chance.ts';
import { at, byText } from '../../list.ts';
import type { Seat, Viewer } from '../../seat.ts';
import { scrambleCards } from '../../tunnels/cards.ts';
import { hasPeeked, knownGoals, scrambleGoals } from '../../tunnels/goals.ts';
import { clanOf, CLANS } from './roles.ts';
import { isClanOut } from './score.ts';
import type { State } from './types.ts';

// Few deals of the clan cards would have ended the game, so this many tries all failing means that no other fits.
const TRIES = 50;

function knowsRole(state: State, viewer: Viewer, seat: Seat): boolean {
  return seat === viewer || at(state.board.dwarfs, seat).role !== null || hasPeeked(state.board, viewer, seat);
}

export function shown(state: State, viewer: Viewer): unknown {
  const { board, roles, goals, hands, lost, aside } = state;
  return {
    roles: roles.map((role, seat) => (knowsRole(state, viewer, seat) ? role : null)),
    goals: knownGoals(board, goals, viewer),
    cards: viewer === 'spectator' ? null : [hands[viewer], lost[viewer]],
    aside: board.escaped[0] === viewer ? aside : null,
    rolls: board.rolls ?? null,
  };
}

/** The hidden clan cards change places within their colour, which is public, and never so as to end the game. */
export function scrambleRoles(state: State, viewer: Viewer, chance: Chance): Pick<State, 'roles' | 'aside'> {
  const { board, roles, aside } = state;
  const cards = [...roles, ...aside];
  const isHidden = (place: number): boolean =>
    place >= roles.length ? board.escaped[0] !== viewer : !knowsRole(state, viewer, place);

  for (let tries = 0; tries < TRIES; tries++) {
    const dealt = [...cards];
    for (const clan of CLANS) {
      const places = [...cards.keys()].filter((place) => isHidden(place) && clanOf(at(cards, place)) === clan);
      chance.shuffle(places).forEach((from, index) => (dealt[at(places, index)] = at(cards, from)));
    }
    const twin = { roles: dealt.slice(0, roles.length), aside: dealt.slice(roles.length).sort(byText) };
    if (board.ending !== null || !isClanOut({ board, roles: twin.roles })) return twin;
  }
  return { roles, aside };
}

export function scramble(state: State, viewer: Viewer, chance: Chance): State {
  return {
    ...state,
    ...scrambleRoles(state, viewer, chance),
    ...scrambleCards(state, viewer, chance),
    goals: scrambleGoals(state.board, state.goals, viewer, chance),
  };
}
