import type { Hex } from './hex.ts';
import { waysFrom } from './map.ts';

/** For each hex that can be reached, the hexes stepped on to get there. */
export type Routes = ReadonlyMap<Hex, readonly Hex[]>;

/** The shortest walks of at most `steps` that enter no barred hex. */
export function routesFrom(start: Hex, steps: number, isBarred: (hex: Hex) => boolean): Routes {
  const routes = new Map<Hex, readonly Hex[]>([[start, []]]);
  for (const [hex, route] of routes) {
    if (route.length >= steps) break;
    for (const next of waysFrom(hex)) if (!routes.has(next) && !isBarred(next)) routes.set(next, [...route, next]);
  }
  return routes;
}

const open = new Map<Hex, Routes>();

/** The steps between two hexes of an empty map. */
export function walkBetween(from: Hex, to: Hex): number {
  let routes = open.get(from);
  if (!routes) open.set(from, (routes = routesFrom(from, Infinity, () => false)));
  return routes.get(to)?.length ?? Infinity;
}
