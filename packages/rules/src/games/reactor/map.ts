import { at } from '../../index.ts';
import { distance, FACINGS, type Hex, HEXES, neighbour } from './hex.ts';

const PLAN = [
  'WWWWWWWWWWWWWW',
  'W#####..#####W',
  'W#1..#..#..2#W',
  'W#..........#W',
  'W#..........#W',
  'W....#33#....W',
  'W....#33#....W',
  'W....#..#....W',
  'W#..........#W',
  'W#..........#W',
  'W#4..#..#..5#W',
  'W#####..#####W',
  'WWWWWWEEWWWWWW',
  'WWWWWWWWWWWWWW',
].join('');

const TERRAIN = new Map(HEXES.map((hex, index) => [hex, PLAN.charAt(index)]));

/** `W` for the perimeter, `#` a wall, `.` floor, `E` the exit, or a reactor's number. */
export function terrainOf(hex: Hex): string {
  return TERRAIN.get(hex) ?? 'W';
}

export function isWalkable(hex: Hex): boolean {
  const terrain = terrainOf(hex);
  return terrain === '.' || terrain === 'E';
}

export const SENSOR_RANGE = 3;
const START_RANGE = 3;

export const WALKABLE: readonly Hex[] = HEXES.filter(isWalkable);
export const EXITS: readonly Hex[] = HEXES.filter((hex) => terrainOf(hex) === 'E');
export const REACTORS: readonly number[] = [1, 2, 3, 4, 5];
/** Where the side with the sensors starts. */
export const POST: Hex = '7,7';
/** Where the side that hides may start. */
export const STARTS: readonly Hex[] = WALKABLE.filter(
  (hex) => EXITS.some((exit) => distance(exit, hex) <= START_RANGE) && distance(POST, hex) > SENSOR_RANGE,
);

const CORES = REACTORS.map((reactor) => HEXES.filter((hex) => terrainOf(hex) === String(reactor)));
const BERTHS = REACTORS.map((reactor) => WALKABLE.filter((hex) => distanceToReactor(hex, reactor) === 1));
const WAYS = new Map(
  WALKABLE.map((hex) => [hex, FACINGS.flatMap((facing) => neighbour(hex, facing) ?? []).filter(isWalkable)]),
);

export function hexesOfReactor(reactor: number): readonly Hex[] {
  return at(CORES, reactor - 1);
}

export function distanceToReactor(hex: Hex, reactor: number): number {
  return Math.min(...hexesOfReactor(reactor).map((core) => distance(hex, core)));
}

/** The hexes from which a reactor can be charged. */
export function berthsOf(reactor: number): readonly Hex[] {
  return at(BERTHS, reactor - 1);
}

/** The walkable hexes one step away. */
export function waysFrom(hex: Hex): readonly Hex[] {
  return WAYS.get(hex) ?? [];
}
