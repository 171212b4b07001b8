import { at } from '@foolsgold/rules';
import type { Saboteur } from '@foolsgold/rules/saboteur';
import type { Sight } from '../../../bot.ts';
import { possibleGoals } from '../../../tunnels/hearsay.ts';
import { type ByRole, countRoles, expected, goalsOf } from '../roles.ts';
import { Evidence } from './evidence.ts';

export interface Belief {
  readonly roles: readonly ByRole[];
  /** The chance of the gold at each goal, in the order of the board's keys. */
  readonly golds: readonly number[];
  readonly evidence: Evidence;
}

interface Suspect {
  /** How well its deeds fit a saboteur, and one of the other unseen cards. */
  readonly guilty: number;
  readonly innocent: number;
}

/** The weight of all the ways to deal these seats from `saboteurs` and `others` cards, up to a constant. */
function weightOfDeals(suspects: readonly Suspect[], skipped: number, saboteurs: number, others: number): number {
  if (saboteurs < 0 || others < 0) return 0;
  // `ways[k]` weighs the deals so far that hold k saboteurs.
  const ways = Array<number>(saboteurs + 1).fill(0);
  ways[0] = 1;
  let dealt = 0;
  suspects.forEach(({ guilty, innocent }, index) => {
    if (index === skipped) return;
    for (let k = saboteurs; k >= 0; k--) {
      ways[k] =
        (ways[k] ?? 0) * innocent * Math.max(0, others - dealt + k) +
        (k > 0 ? (ways[k - 1] ?? 0) * guilty * (saboteurs - k + 1) : 0);
    }
    dealt += 1;
  });
  return ways.reduce((sum, weight) => sum + weight, 0);
}

/**
 * Bayes' rule over the place of the gold and who the saboteurs are, exact for the cards that can be in play.
 * The other roles share what is left of each seat's chance by their counts and their fit.
 */
export function believe(sight: Sight<Saboteur>): Belief {
  const { view } = sight;
  const evidence = new Evidence(sight);
  const { known, unseen } = countRoles(view);
  const hidden = [...known.keys()].filter((seat) => known[seat] === null);
  const saboteurs = unseen.saboteur ?? 0;
  // A scenario can give more roles than the box holds.
  const others = Math.max(expected(unseen, () => 1) - saboteurs, hidden.length - saboteurs);
  const counts = evidence.roles.map((role) =>
    role === 'saboteur' ? 0 : (unseen[role] ?? 0) / Math.max(1, others) + 1e-9,
  );
  const saboteur = evidence.roles.indexOf('saboteur');
  const goals = goalsOf(view);
  const possible = possibleGoals(goals);

  const sums = hidden.map(() => evidence.roles.map(() => 0));
  const weights = goals.cells.map((cell, goal) => {
    if (!possible.includes(cell)) return 0;
    // What this seat did itself tells it nothing.
    const told = known.reduce(
      (product, role, seat) =>
        role && seat !== view.seat ? product * evidence.fit(seat, goal, evidence.roles.indexOf(role)) : product,
      1,
    );
    const suspects = hidden.map((seat) => ({
      guilty: evidence.fit(seat, goal, saboteur),
      innocent: counts.reduce((sum, count, role) => sum + count * evidence.fit(seat, goal, role), 0),
    }));
    const all = told * weightOfDeals(suspects, -1, saboteurs, others);
    suspects.forEach(({ guilty, innocent }, index) => {
      const guilt = told * guilty * saboteurs * weightOfDeals(suspects, index, saboteurs - 1, others);
      const row = at(sums, index);
      counts.forEach((count, role) => {
        const share = (count * evidence.fit(at(hidden, index), goal, role)) / innocent;
        row[role] = at(row, role) + (role === saboteur ? guilt : Math.max(0, all - guilt) * share);
      });
    });
    return all;
  });

  const total = weights.reduce((sum, weight) => sum + weight, 0) || 1;
  const roles = known.map((role, seat): ByRole => {
    if (role) return { [role]: 1 };
    const [row, chances]: [number[], ByRole] = [at(sums, hidden.indexOf(seat)), {}];
    evidence.roles.forEach((each, index) => (chances[each] = at(row, index) / total));
    return chances;
  });
  return { roles, golds: weights.map((weight) => weight / total), evidence };
}
