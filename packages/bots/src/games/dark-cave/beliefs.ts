import { at, type Seat } from '@foolsgold/rules';
import {
  type CaveView,
  clanOf,
  type DarkCave,
  dealFor,
  isExitGoal,
  isSaboteur,
  type Role,
  worksFor,
} from '@foolsgold/rules/dark-cave';
import type { Cell } from '@foolsgold/rules/tunnels';
import type { Sight } from '../../bot.ts';

/** How often a saboteur is taken to lie about a goal, and how often anyone else is. */
const LIES = { saboteur: 0.5, loyal: 0.15 };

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

/** The chance that the exit is at each goal where it can be, from what this seat has seen and been told. */
export function exitChances({ view, claims }: Sight<DarkCave>): Map<Cell, number> {
  const { shared, own, seat } = view;
  const cells = Object.keys(shared.goals);
  const seen = (cell: Cell): string | undefined => shared.goals[cell] ?? own.goals[cell];
  const exit = cells.find((cell) => isExitGoal(shared.content, seen(cell) ?? ''));
  if (exit !== undefined) return new Map([[exit, 1]]);

  const saboteurs = saboteurChances(view);
  const hasLooked = (by: Seat, cell: Cell): boolean => shared.peeks.some((peek) => peek.by === by && peek.at === cell);
  const oddsOf = (cell: Cell): number =>
    claims
      .filter(({ by, about }) => about === cell && by !== seat && hasLooked(by, cell))
      .reduce((odds, { by, says }) => {
        const lies = LIES.loyal + (LIES.saboteur - LIES.loyal) * at(saboteurs, by);
        return says === 'exit' ? (odds * (1 - lies)) / lies : (odds * lies) / (1 - lies);
      }, 1);
  const odds = cells.filter((cell) => seen(cell) === undefined).map((cell) => [cell, oddsOf(cell)] as const);
  const total = odds.reduce((sum, [, each]) => sum + each, 0);
  return new Map(odds.map(([cell, each]) => [cell, each / total]));
}
