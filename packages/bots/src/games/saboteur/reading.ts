import { at, type Seat } from '@foolsgold/rules';
import type { Own, Role, Saboteur, Shared } from '@foolsgold/rules/saboteur';
import type { Sight } from '../../bot.ts';
import { fitOfHunch, type Hunch, hunchesIn } from '../../tunnels/hunches.ts';
import { sightFor, type Watched } from '../../tunnels/watching.ts';
import { claimsNow, countOf, countRoles, expected } from './roles.ts';
import { believe } from './sharp/belief.ts';

/** An onlooker has no card. The one named here belongs to no seat, so it is never counted. */
function nothingSeen({ hats }: Shared): Own {
  const roles = hats.map(() => [null]);
  return { role: 'digger', hand: [], lost: [], purse: { gold: 0, nuggets: [] }, goals: {}, roles };
}

function hunchesOf(sight: Sight<Saboteur>): Hunch[] {
  const { seat, shared } = sight.view;
  const unseen = claimsNow(sight).filter(
    ({ by, about }) => by !== seat && !shared.peeks.some((peek) => peek.by === by && peek.at === about),
  );
  // A claim does not say when it was made, so it may be about a hat that has since been changed.
  return hunchesIn(unseen).map((hunch) => ({ ...hunch, weight: hunch.weight / (1 + at(shared.hats, hunch.about)) }));
}

function fitOf(hunches: readonly Hunch[], isSaboteur: (seat: Seat) => boolean): number {
  return hunches.reduce((fit, hunch) => fit * fitOfHunch(hunch, !isSaboteur(hunch.by), isSaboteur(hunch.about)), 1);
}

/**
 * How well this round's accusations and vouchings fit a deal: a factor for its chance under `believe`. It asks only who
 * the saboteurs are. `believe` has weighed the claims of speakers who looked at the card, and this weighs all the
 * others, so none counts twice.
 */
export function fitOfTalk(sight: Sight<Saboteur>): (roles: readonly Role[]) => number {
  const hunches = hunchesOf(sight);
  return (roles) => fitOf(hunches, (seat) => roles[seat] === 'saboteur');
}

/** Every set of at most `most` of these seats. */
function gangsOf(seats: readonly Seat[], most: number): Seat[][] {
  const gangs: Seat[][] = [[]];
  for (const seat of seats) gangs.push(...gangs.filter(({ length }) => length < most).map((gang) => [...gang, seat]));
  return gangs;
}

/** In how many orders `count` cards can be drawn from `cards`. */
function draws(cards: number, count: number): number {
  return count === 0 ? 1 : Math.max(0, cards) * draws(cards - 1, count - 1);
}

/** For each seat, the chance that it is a saboteur in this round, by the moves and the talk. */
export function suspicionsIn(watched: Watched<Saboteur>): number[] {
  const sight = sightFor(watched, nothingSeen(watched.shared));
  const { roles, golds, evidence } = believe(sight);
  const hunches = hunchesOf(sight);
  if (hunches.length === 0) return roles.map(({ saboteur = 0 }) => saboteur);

  // Talk ties a speaker's role to its subject's, so the seats can no longer be weighed one at a time.
  const { known, unseen } = countRoles(sight.view);
  const { saboteur: saboteurs = 0, ...honest } = unseen;
  const hidden = [...known.keys()].filter((seat) => known[seat] === null);
  const others = Math.max(countOf(honest), hidden.length - saboteurs);
  const gangs = gangsOf(hidden, saboteurs).flatMap((seats) => {
    const ways = draws(saboteurs, seats.length) * draws(others, hidden.length - seats.length);
    if (ways === 0) return [];
    return [{ seats, ways, talk: fitOf(hunches, (seat) => known[seat] === 'saboteur' || seats.includes(seat)) }];
  });

  const guilt = known.map(() => 0);
  let total = 0;
  golds.forEach((gold, goal) => {
    if (gold === 0) return;
    const odds = known.map((_, seat) => {
      const fit = (role: Role): number => evidence.fit(seat, goal, evidence.roles.indexOf(role));
      return fit('saboteur') / (expected(honest, fit) / countOf(honest) || 1);
    });
    const weights = gangs.map(({ seats, ways }) => seats.reduce((weight, seat) => weight * at(odds, seat), ways));
    const all = weights.reduce((sum, weight) => sum + weight, 0);
    gangs.forEach(({ seats, talk }, index) => {
      const weight = (gold * talk * at(weights, index)) / all;
      total += weight;
      for (const seat of seats) guilt[seat] = at(guilt, seat) + weight;
    });
  });
  return known.map((role, seat) => (role ? Number(role === 'saboteur') : at(guilt, seat) / (total || 1)));
}
