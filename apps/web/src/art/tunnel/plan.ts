import { at, rememberedFor } from '@foolsgold/rules';
import { parseShape, type Point, type Shape } from '@foolsgold/rules/tunnels';
import { times } from '../scatter.ts';
import { arrange } from './layout.ts';
import { type Link, linksOf, MOUTH, touches } from './links.ts';
import { between, CENTRE, distance, moved, towards } from './plane.ts';

/** A point on a tunnel's middle line. */
export interface Station extends Point {
  readonly heading: Point;
}

/** A link with its middle line, which starts at the space `from`. */
export interface Run extends Link {
  readonly part: number;
  readonly stations: readonly Station[];
}

/** A card's geometry, before any decoration. */
export interface Plan {
  readonly shape: Shape;
  readonly points: readonly Point[];
  readonly runs: readonly Run[];
}

const STATION_GAP = 7;
/** A tunnel runs straight for this long before an edge, so that it meets the next card squarely. */
const THROAT = 8;
const knownPlan = rememberedFor(makePlan);

function curve(a: Point, b: Point, c: Point, d: Point): Station[] {
  const steps = Math.max(4, Math.round(distance(a, d) / STATION_GAP));
  return times(steps + 1, (step) => {
    const share = step / steps;
    const middle = between(b, c, share);
    const behind = between(between(a, b, share), middle, share);
    const ahead = between(middle, between(c, d, share), share);
    return { ...between(behind, ahead, share), heading: towards(behind, ahead) };
  });
}

function lead(from: Point, to: Point): Station[] {
  const steps = Math.ceil(distance(from, to) / STATION_GAP);
  return steps ? times(steps + 1, (step) => ({ ...between(from, to, step / steps), heading: towards(from, to) })) : [];
}

function makePlan(shape: Shape): Plan {
  const points = arrange(shape);
  const links = linksOf(shape);
  const farEnd = (link: Link, space: number): Point => {
    if (typeof link.to === 'number') return at(points, link.to === space ? link.from : link.to);
    const mouth = MOUTH[link.to];
    return moved(mouth, towards(mouth, CENTRE), distance(mouth, at(points, space)) * 0.3);
  };
  /** A tunnel sweeps through a space with two ways out, and forks in any other. */
  const leaving = (link: Link, space: number): Point => {
    const others = links.filter((other) => other !== link && touches(other, space));
    const heading = (way: Link): Point => towards(at(points, space), farEnd(way, space));
    return others.length === 1 ? towards(heading(at(others, 0)), heading(link)) : heading(link);
  };
  const runs = links.map((link): Run => {
    const { from, to } = link;
    const forth = leaving(link, from);
    const back = typeof to === 'number' ? leaving(link, to) : towards(MOUTH[to], CENTRE);
    const [start, end] = [at(points, from), typeof to === 'number' ? at(points, to) : moved(MOUTH[to], back, THROAT)];
    // A bridge's deck is straight. Two bridges in a row share the stretch between them.
    const decks = [from, to].filter((space) => has({ shape }, space, 'bridge')).length;
    const straight = (space: Link['to']): number =>
      has({ shape }, space, 'bridge') ? Math.min(37, (distance(start, end) * 0.6) / decks) : 0;
    const [first, last] = [moved(start, forth, straight(from)), moved(end, back, straight(to))];
    const reach = distance(first, last) * 0.4;
    const stations = [
      ...lead(start, first).slice(0, -1),
      ...curve(first, moved(first, forth, reach), moved(last, back, reach), last),
      ...lead(last, typeof to === 'number' ? end : moved(MOUTH[to], back, -THROAT)).slice(1),
    ];
    return { ...link, part: at(shape.spaces, from).part, stations };
  });
  return { shape, points, runs };
}

/** Throws an `InputError` if the text is not a shape. */
export function planOf(shapeText: string): Plan {
  return knownPlan(parseShape(shapeText));
}

export function has({ shape }: Pick<Plan, 'shape'>, space: Link['to'], feature: string): boolean {
  return typeof space === 'number' && at(shape.spaces, space).features.includes(feature);
}

/** How far a point is from the nearest middle line of these runs. */
export function clearance(point: Point, runs: readonly Run[]): number {
  let least = Infinity;
  for (const { stations } of runs) for (const station of stations) least = Math.min(least, distance(point, station));
  return least;
}

/** For each way out of a space, its stations within `reach`, from the space outwards. */
export function waysOut({ runs, points }: Plan, space: number, reach: number): Station[][] {
  return runs
    .filter((run) => touches(run, space))
    .map(({ from, stations }) => (from === space ? stations : stations.toReversed()))
    .map((stations) => stations.filter((station) => distance(station, at(points, space)) <= reach));
}
