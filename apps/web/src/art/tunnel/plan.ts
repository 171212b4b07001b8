import { at } from '@foolsgold/rules';
import { parseShape, type Point, type Shape } from '@foolsgold/rules/tunnels';
import { times } from '../scatter.ts';
import { arrange, type Link, linksOf, MOUTH, touches } from './layout.ts';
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
const plans = new WeakMap<Shape, Plan>();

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
    const start = at(points, from);
    const back = typeof to === 'number' ? leaving(link, to) : towards(MOUTH[to], CENTRE);
    const end = typeof to === 'number' ? at(points, to) : moved(MOUTH[to], back, THROAT);
    const reach = distance(start, end) * 0.36;
    const stations = curve(start, moved(start, leaving(link, from), reach), moved(end, back, reach), end);
    if (typeof to !== 'number')
      stations.push({ ...moved(MOUTH[to], back, -THROAT), heading: at(stations, stations.length - 1).heading });
    return { ...link, part: at(shape.spaces, from).part, stations };
  });
  return { shape, points, runs };
}

/** Throws an `InputError` if the text is not a shape. */
export function planOf(shapeText: string): Plan {
  const shape = parseShape(shapeText);
  const plan = plans.get(shape) ?? makePlan(shape);
  plans.set(shape, plan);
  return plan;
}

export function has({ shape }: Plan, space: Link['to'], feature: string): boolean {
  return typeof space === 'number' && at(shape.spaces, space).features.includes(feature);
}

/** How far a point is from the nearest middle line of these runs. */
export function clearance(point: Point, runs: readonly Run[]): number {
  return Math.min(...runs.flatMap(({ stations }) => stations.map((station) => distance(point, station))));
}

/** A run's stations, starting from one of its spaces. */
export function outFrom({ from, stations }: Run, space: number): readonly Station[] {
  return from === space ? stations : stations.toReversed();
}
