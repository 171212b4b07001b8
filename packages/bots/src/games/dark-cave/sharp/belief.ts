import { at, type Seat } from '@foolsgold/rules';
import {
  type CaveView,
  type Clan,
  type DarkCave,
  dealFor,
  isSaboteur,
  type Role,
  worksFor,
} from '@foolsgold/rules/dark-cave';
import type { Cell } from '@foolsgold/rules/tunnels';
import type { Sight } from '../../../bot.ts';
import { possibleGoals, reportsOn } from '../../../tunnels/hearsay.ts';
import { goalsOf } from '../beliefs.ts';
import { evidenceOf } from './evidence.ts';

/** One way in which the clan cards may lie. */
export interface World {
  readonly roles: readonly Role[];
  /** For each seat, whether it works for my clan. */
  readonly allies: readonly boolean[];
  readonly chance: number;
}

export interface Belief {
  readonly worlds: readonly World[];
  readonly exits: ReadonlyMap<Cell, number>;
  /** For each seat, the chance that it is a saboteur. */
  readonly saboteurs: readonly number[];
}

/** How often a seat is taken to lie about a goal. With two at the table, nobody has a reason to tell the truth. */
const LIES = { saboteur: 0.45, loyal: 0.12, duel: 0.5 };

/** Every deal that fits the cards that this seat has seen, each with the number of ways to deal it. */
function dealsFor({ seat, shared, own }: CaveView): { roles: Role[]; ways: number }[] {
  const known = shared.dwarfs.map(({ role }, other) => (other === seat ? own.role : (role ?? own.roles[other])));
  const left = new Map<Role, number>();
  for (const role of dealFor(shared.content, known.length).roles) left.set(role, (left.get(role) ?? 0) + 1);
  for (const role of [...known, ...(own.aside ?? [])]) if (role) left.set(role, (left.get(role) ?? 0) - 1);

  let deals = [{ roles: [] as Role[], ways: 1 }];
  shared.dwarfs.forEach(({ clan }, other) => {
    const sure = known[other];
    deals = deals.flatMap(({ roles, ways }) => {
      if (sure) return [{ roles: [...roles, sure], ways }];
      const cards: Role[] = [clan, `${clan}-saboteur`];
      const counts = cards.map(
        (card) => (left.get(card) ?? 0) - roles.filter((role, dealt) => role === card && !known[dealt]).length,
      );
      return cards.flatMap((card, index) =>
        at(counts, index) > 0 ? [{ roles: [...roles, card], ways: ways * at(counts, index) }] : [],
      );
    });
  });
  // The game would have ended if all who work for one clan were out.
  const isOver = (roles: readonly Role[], clan: Clan): boolean => {
    const workers = shared.dwarfs.filter((_, other) => worksFor(at(roles, other)) === clan);
    return workers.length > 0 && workers.every(({ space }) => space === null);
  };
  const open = deals.filter(({ roles }) => !isOver(roles, 'yellow') && !isOver(roles, 'blue'));
  // A scenario can give roles that the box does not hold.
  return open.length > 0 ? open : [{ roles: shared.dwarfs.map(({ clan }, other) => known[other] ?? clan), ways: 1 }];
}

/** How well what was said of clan cards fits a deal. People shield their allies, and now and then frame a foe. */
function fitOfAccusations({ view: { seat, shared }, claims }: Sight<DarkCave>, roles: readonly Role[]): number {
  return claims.reduce((fit, { by, about, says }) => {
    if (typeof about !== 'number' || by === seat || !shared.peeks.some((peek) => peek.by === by && peek.at === about))
      return fit;
    const isAlly = worksFor(at(roles, by)) === worksFor(at(roles, about));
    const accuses = isSaboteur(at(roles, about)) ? (isAlly ? 0.2 : 0.9) : isAlly ? 0.03 : 0.15;
    return fit * (says === 'saboteur' ? accuses : 1 - accuses);
  }, 1);
}

/** How often a seat lies about a goal if the clan cards lie so. */
export type Lying = (roles: readonly Role[], seat: Seat) => number;

const byRoleAlone: Lying = (roles, seat) =>
  roles.length === 2 ? LIES.duel : isSaboteur(at(roles, seat)) ? LIES.saboteur : LIES.loyal;

/** Bayes' rule over every deal of the clan cards and every place of the exit. */
export function believe(sight: Sight<DarkCave>, liesOf: Lying = byRoleAlone): Belief {
  const { view } = sight;
  const { guilt, headings } = evidenceOf(sight);
  const goals = goalsOf(view);
  const cells = possibleGoals(goals);
  const reports = reportsOn(goals, sight.claims).filter(({ by }) => by !== view.seat);

  const exits = new Map<Cell, number>();
  const weighed = dealsFor(view).map(({ roles, ways }) => {
    const deeds = roles.reduce((sum, role, seat) => sum + (isSaboteur(role) ? at(guilt, seat) : 0), 0);
    const base = ways * Math.exp(deeds) * fitOfAccusations(sight, roles);
    let weight = 0;
    for (const exit of cells) {
      const fit = reports.reduce(
        (product, { by, cell, isPrize }) =>
          product * ((cell === exit) === isPrize ? 1 - liesOf(roles, by) : liesOf(roles, by)),
        base * Math.exp(headings.get(exit) ?? 0),
      );
      exits.set(exit, (exits.get(exit) ?? 0) + fit);
      weight += fit;
    }
    return { roles, weight };
  });

  const total = weighed.reduce((sum, { weight }) => sum + weight, 0) || 1;
  const side = worksFor(view.own.role);
  const worlds = weighed.map(({ roles, weight }) => ({
    roles,
    allies: roles.map((role) => worksFor(role) === side),
    chance: weight / total,
  }));
  return {
    worlds,
    exits: new Map([...exits].map(([cell, weight]) => [cell, weight / total])),
    saboteurs: view.shared.dwarfs.map((_, seat) =>
      worlds.reduce((sum, { roles, chance }) => sum + (isSaboteur(at(roles, seat)) ? chance : 0), 0),
    ),
  };
}

/** For each seat, from 1 if it surely works for my clan to −1 if it surely does not. */
export function affinitiesIn({ worlds, saboteurs }: Belief): number[] {
  return saboteurs.map((_, seat) =>
    worlds.reduce((sum, { allies, chance }) => sum + (allies[seat] ? chance : -chance), 0),
  );
}
