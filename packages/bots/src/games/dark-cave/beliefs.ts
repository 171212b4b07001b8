import { at } from '@foolsgold/rules';
import {
  type CaveView,
  clanOf,
  type DarkCave,
  dealFor,
  isExitGoal,
  isSaboteur,
  type Role,
  type Shared,
  worksFor,
} from '@foolsgold/rules/dark-cave';
import type { Cell } from '@foolsgold/rules/tunnels';
import type { Guess, Sight } from '../../bot.ts';
import { type Goals, goalsIn, prizeChances } from '../../tunnels/hearsay.ts';

/** For each seat, the chance that it is a saboteur, by counting the clan cards that are not accounted for. */
export function saboteurChances({ seat, shared, own }: CaveView): number[] {
  const known = shared.dwarfs.map(({ role }, other) => (other === seat ? own.role : (role ?? own.roles[other])));
  const left: Role[] = [...dealFor(shared.content, known.length).roles];
  for (const role of [...known, ...(own.aside ?? [])]) {
    if (role && left.includes(role)) left.splice(left.indexOf(role), 1);
  }
  return shared.dwarfs.map(({ clan }, other) => {
    const role = known[other];
    const cards = role ? [role] : left.filter((card) => clanOf(card) === clan);
    return cards.filter(isSaboteur).length / Math.max(1, cards.length);
  });
}

/** For each seat, from 1 if it surely works for my clan to −1 if it surely does not. */
export function affinities(view: CaveView): number[] {
  const side = worksFor(view.own.role);
  return saboteurChances(view).map(
    (chance, seat) => (at(view.shared.dwarfs, seat).clan === side ? 1 : -1) * (1 - 2 * chance),
  );
}

export function guessesOf({ dwarfs }: Shared, saboteurs: readonly number[]): Guess[] {
  return dwarfs.map(({ clan }, seat) => ({
    [clan]: 1 - at(saboteurs, seat),
    [`${clan}-saboteur`]: at(saboteurs, seat),
  }));
}

export function goalsOf(view: CaveView): Goals {
  return goalsIn(view, (goal) => isExitGoal(view.shared.content, goal));
}

/** The chance that the exit is at each goal where it can be, from what this seat has seen and been told. */
export function exitChances({ view, claims }: Sight<DarkCave>): Map<Cell, number> {
  return prizeChances(goalsOf(view), claims, saboteurChances(view));
}
