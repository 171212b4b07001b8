import type { Point } from '@foolsgold/rules/tunnels';

// Laying out a card calls these in its inner loop, and in a test's sandbox each look-up of a global is slow.
const { max, min, round, sqrt } = Math;

export const TILE = { width: 200, height: 280 } as const;
export const CENTRE: Point = { x: TILE.width / 2, y: TILE.height / 2 };

export function distance(a: Point, b: Point): number {
  return sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

export function between(a: Point, b: Point, share: number): Point {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}

export function moved(from: Point, heading: Point, length: number): Point {
  return { x: from.x + heading.x * length, y: from.y + heading.y * length };
}

/** The unit vector from one point towards another. */
export function towards(from: Point, to: Point): Point {
  const length = distance(from, to);
  return length ? { x: (to.x - from.x) / length, y: (to.y - from.y) / length } : { x: 1, y: 0 };
}

/** A heading after a quarter turn clockwise. */
export function across({ x, y }: Point): Point {
  return { x: -y, y: x };
}

export function degreesOf({ x, y }: Point): number {
  return (Math.atan2(y, x) * 180) / Math.PI;
}

export function distanceToSegment(point: Point, a: Point, b: Point): number {
  const along = ((point.x - a.x) * (b.x - a.x) + (point.y - a.y) * (b.y - a.y)) / (distance(a, b) ** 2 || 1);
  return distance(point, between(a, b, max(0, min(1, along))));
}

/** Whether the segment from `a` to `b` crosses that from `c` to `d`. */
export function crosses(a: Point, b: Point, c: Point, d: Point): boolean {
  const left = (p: Point, q: Point, r: Point): boolean => (q.x - p.x) * (r.y - p.y) > (q.y - p.y) * (r.x - p.x);
  return left(a, b, c) !== left(a, b, d) && left(c, d, a) !== left(c, d, b);
}

/** Path data for a line through the points. */
export function through(points: readonly Point[]): string {
  return `M${points.map(({ x, y }) => `${round(x * 10) / 10} ${round(y * 10) / 10}`).join(' ')}`;
}
