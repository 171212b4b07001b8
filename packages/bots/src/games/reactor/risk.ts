import { at, distinct, remembered } from '@foolsgold/rules';
import {
  berthsOf,
  distance,
  distanceToReactor,
  type Event,
  type Field,
  figureAt,
  fullSp,
  type Hex,
  HEXES,
  patrolGoal,
  routesFrom,
  SCAN_RANGE,
  scanCostOf,
  searchRangeOf,
  WALKABLE,
} from '@foolsgold/rules/reactor';
import { best } from '../../best.ts';
import { centresFrom } from './search.ts';
import { discsOf, type Spread, sumOver, suspicionOf } from './suspicion.ts';

/** How surely the seeker is taken to pick its best search: the odds of one go by this power of what it covers. */
const SHREWDNESS = 4;
/** The share of its turns in which a seeker scans, if it can. */
const SCANNING = 0.4;

const walksFrom = remembered((text) => {
  const [post, steps, range] = JSON.parse(text) as [Hex, number, number];
  const routes = [...routesFrom(post, steps, () => false).values()];
  return routes.map((route) => distinct(route.flatMap((hex) => discsOf(range)(hex))));
});

/** Adds to each hex the share of these searches that cover it. */
function addRisks(risks: number[], suspicion: Spread, searches: readonly (readonly number[])[], share: number): void {
  const odds = searches.map((places) => sumOver(suspicion, places) ** SHREWDNESS);
  const total = odds.reduce((sum, each) => sum + each, 0);
  if (total === 0) return;
  searches.forEach((places, search) => {
    const risk = (share * at(odds, search)) / total;
    for (const place of places) risks[place] = (risks[place] ?? 0) + risk;
  });
}

/** Solo's patrol goes where everyone knows: towards the reactor of the round, which it scans in every second one. */
function patrolRisks(field: Field, post: Hex, sp: number): Spread {
  const [goal, scans] = [patrolGoal(field.round), field.round % 2 === 0 && sp >= scanCostOf(field)];
  const [, route = []] =
    [...routesFrom(post, Infinity, () => false)].find(([hex]) => berthsOf(goal).includes(hex)) ?? [];
  const walk = route.slice(0, scans ? sp - scanCostOf(field) : sp);
  const centres = HEXES.filter((hex) => distance(walk.at(-1) ?? post, hex) <= SCAN_RANGE);
  const centre = scans ? best(centres, (hex) => -distanceToReactor(hex, goal)) : undefined;
  const searched = new Set([
    ...walk.flatMap(discsOf(searchRangeOf(field))),
    ...(centre ? discsOf(field.options.scanRadius)(centre) : []),
  ]);
  return WALKABLE.map((_, place) => Number(searched.has(place)));
}

/** The chance that the seeker's next turn searches each hex, worked out from what it has reason to suspect. */
export function risksOf(field: Field, events: readonly Event[], seeker: number): Spread {
  return risksGiven(field, () => suspicionOf(field, events), seeker);
}

/** The same for a seeker with another suspicion, which is asked for only if it matters. */
export function risksGiven(field: Field, suspect: () => Spread, seeker: number): Spread {
  const risks = WALKABLE.map(() => 0);
  const { hex: post, stunned, slowed } = figureAt(field, seeker);
  const { side, faction } = at(field.units, seeker);
  if (stunned || !faction) return risks;
  const sp = fullSp(field, side, faction) - slowed;
  if (field.mission === 'solo') return patrolRisks(field, post, sp);
  const suspicion = suspect();
  const scans = sp >= scanCostOf(field) ? centresFrom(post).map(discsOf(field.options.scanRadius)) : [];
  // Move cards add about two steps to a turn that is all walking.
  const walks = walksFrom(JSON.stringify([post, sp + 2, searchRangeOf(field)]));
  const scanning = scans.length > 0 ? SCANNING : 0;
  addRisks(risks, suspicion, scans, scanning);
  addRisks(risks, suspicion, walks, 1 - scanning);
  return risks;
}
