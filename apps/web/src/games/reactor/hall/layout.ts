import { cubeOf, type Facing, FACINGS, type Hex, HEXES, hexesOfReactor } from '@foolsgold/rules/reactor';
import { type Box, boxAround, distance, type Point } from '../../../stage/geometry.ts';
import { RADIUS } from '../art/parts.ts';

/** Between the centres of two neighbours. */
export const SPAN = RADIUS * Math.sqrt(3);

export function pointOf(hex: Hex): Point {
  const [q, r] = cubeOf(hex);
  return { x: (q + r / 2) * SPAN, y: r * 1.5 * RADIUS };
}

export function boxOf(hex: Hex, hexes = 1): Box {
  return boxAround(pointOf(hex), { width: hexes * SPAN, height: hexes * SPAN });
}

export function hexAtPoint(point: Point): Hex | undefined {
  const [nearest] = HEXES.filter((hex) => distance(pointOf(hex), point) <= RADIUS).sort(
    (a, b) => distance(pointOf(a), point) - distance(pointOf(b), point),
  );
  return nearest;
}

export function reactorPoint(reactor: number): Point {
  const points = hexesOfReactor(reactor).map(pointOf);
  const mean = (axis: 'x' | 'y'): number => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return { x: mean('x'), y: mean('y') };
}

/** In radians, clockwise from east. */
export function angleOf(facing: Facing): number {
  return (FACINGS.indexOf(facing) * Math.PI) / 3;
}

export function bearing(from: Point, to: Point): number {
  return Math.atan2(to.y - from.y, to.x - from.x);
}

/** Every hex within the perimeter, and the exit. */
export const HALL: Box = { x: 0.5 * SPAN, y: 0.4 * RADIUS, width: 12.5 * SPAN, height: 18.6 * RADIUS };
