import { type Box, nearestIn, type Point } from './geometry.ts';

const ROUNDS = 60;

export interface Spot extends Point {
  /** It may not be pushed out of this box. */
  readonly within?: Box;
}

/** Moves square buttons of one size just far enough apart that none covers another. */
export function spread(spots: readonly Spot[], size: number): Point[] {
  const places = spots.map((spot) => ({ ...spot, ...(spot.within && nearestIn(spot.within, spot)) }));
  for (let round = 0, moved = true; moved && round < ROUNDS; round += 1) {
    moved = false;
    for (const [index, a] of places.entries()) {
      for (const b of places.slice(index + 1)) {
        const [dx, dy] = [b.x - a.x, b.y - a.y];
        const gap = Math.max(Math.abs(dx), Math.abs(dy));
        if (gap >= size - 0.01) continue;
        // Along the line between them, which keeps their order; two on one point part diagonally.
        const [ux, uy] = gap < 0.01 ? [1, 0.5] : [dx / gap, dy / gap];
        const push = (size + 0.5 - gap) / 2;
        for (const [place, sign] of [[a, -1] as const, [b, 1] as const]) {
          const pushed = { x: place.x + sign * ux * push, y: place.y + sign * uy * push };
          Object.assign(place, place.within ? nearestIn(place.within, pushed) : pushed);
        }
        moved = true;
      }
    }
  }
  return places.map(({ x, y }) => ({ x, y }));
}
