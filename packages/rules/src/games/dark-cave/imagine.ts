import type { Chance } from '../../chance.ts';
import type { Memory } from '../../game.ts';
import { at, byText, without } from '../../list.ts';
import { rememberedFor } from '../../remembered.ts';
import { type Cards, cardsOf } from '../../tunnels/cards.ts';
import { imagineGoals } from '../../tunnels/goals.ts';
import { dealFor, pileSizes } from './content.ts';
import { handedOver } from './handed-over.ts';
import { clanOf } from './roles.ts';
import { scrambleRoles } from './secrets.ts';
import type { Card, CaveView, Content, DarkCave, Role, State } from './types.ts';

const levelsOf = rememberedFor(({ levels }: Content): readonly (readonly Card[])[] => levels.map(cardsOf));

/** Some deal of the clan cards that fits the view, though perhaps one that would have ended the game. */
function someRoles({ seat, shared, own }: CaveView): Pick<State, 'roles' | 'aside'> {
  const known = shared.dwarfs.map(({ role }, other) =>
    other === seat ? own.role : (role ?? own.roles[other] ?? null),
  );
  const seen = [...known.filter((role) => role !== null), ...(own.aside ?? [])];
  const left = without(dealFor(shared.content, known.length).roles, seen);
  const roles = shared.dwarfs.map(({ clan }, other): Role => {
    const card = known[other];
    if (card) return card;
    // A scenario may give clan cards that the box does not have.
    const index = left.findIndex((role) => clanOf(role) === clan);
    return index < 0 ? clan : at(left.splice(index, 1), 0);
  });
  return { roles, aside: own.aside ?? left.sort(byText) };
}

/** Deals the unseen cards, keeping the levels apart in the pile as far as the seen ones allow. */
function someCards({ seat, shared, own }: CaveView, known: readonly (readonly Card[])[], chance: Chance): Cards {
  const { content, handSizes } = shared;
  let seen = [...cardsOf(shared.played), ...own.hand, ...own.lost, ...known.flat()];
  const levels = levelsOf(content).map((level) => {
    const unseen = without(level, seen);
    seen = without(seen, level);
    return chance.shuffle(unseen);
  });
  const sizes = pileSizes(content, handSizes.length);
  let pile: Card[] = [];
  for (let level = levels.length - 1; level >= 0; level--) {
    pile = [...at(levels, level).splice(0, Math.min(at(sizes, level), shared.pile.size - pile.length)), ...pile];
  }
  // Nobody can hold a card of a level that the pile has not come down to, so those are used last.
  const reached = shared.pile.level || levels.length;
  const rest = [...levels.slice(reached).flat(), ...chance.shuffle(levels.slice(0, reached).flat())];
  const anyCard = (): Card => chance.pick(levelsOf(content).flat());
  const take = (count: number): Card[] => Array.from({ length: count }, () => rest.pop() ?? anyCard());
  return {
    pile: [...take(shared.pile.size - pile.length), ...pile],
    hands: handSizes.map((size, other) => {
      const held = known[other] ?? [];
      return other === seat ? own.hand : [...held, ...take(size - held.length)].sort(byText);
    }),
    lost: handSizes.map((_, other) => (other === seat ? own.lost : [])),
    removed: rest.sort(byText),
  };
}

export function imagine(view: CaveView, chance: Chance, memory?: Memory<DarkCave>): State {
  const { handSizes: _sizes, pile: _pile, ...board } = view.shared;
  const goals = imagineGoals(board, view.own.goals, Object.keys(board.content.goals), chance);
  const known = handedOver(view, memory?.events ?? [], chance);
  const state = { board, ...someRoles(view), goals, ...someCards(view, known, chance) };
  return { ...state, ...scrambleRoles(state, view.seat, chance) };
}
