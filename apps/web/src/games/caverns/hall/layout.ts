import type { Box, Point, Size } from '../../../stage/geometry.ts';
import type { Shot } from '../../../stage/lens.ts';

/** A lone creature's height in world units. The wall meets the floor at y = 0. */
export const FIGURE = 400;
/** How much of its square a wide creature fills. */
const DRAWN = 0.9;
const FEET = 44;
/** In a crowd, a creature may be this much wider than its share of the row. */
const OVERLAP = 1.75;

/** The viewport, and the part of it that the banner and the plates leave free, in pixels. */
export interface Room extends Size {
  readonly arena: Box;
}

export interface Spot extends Point {
  readonly scale: number;
}

function zoomOf({ arena }: Room): number {
  return Math.max(0.15, Math.min(arena.height, arena.width) / FIGURE);
}

/** The pixels that each of `count` creatures has for itself and its plate. */
export function shareOf(room: Room, count: number): number {
  return Math.min(room.arena.width / Math.max(1, count), Math.max(FIGURE * zoomOf(room), room.arena.width / 3));
}

/** The middle of each creature in a row. In a crowd every other one stands back, and all close up to stay in sight. */
export function spotOf(room: Room, index: number, count: number): Spot {
  const share = shareOf(room, count) / zoomOf(room);
  const scale = Math.min(1, (share * (count > 3 ? OVERLAP : 1.3)) / FIGURE);
  const back = count > 3 && index % 2 === 1 ? 0.3 * FIGURE * scale : 0;
  const step = Math.min(share, (room.arena.width / zoomOf(room) - DRAWN * FIGURE * scale) / Math.max(1, count - 1));
  return { x: (index - (count - 1) / 2) * step, y: FEET - back - 0.43 * FIGURE * scale, scale };
}

/** Stands the creatures on the foot of the arena. */
export function shotOf(room: Room): Shot {
  const zoom = zoomOf(room);
  const foot = room.arena.y + room.arena.height;
  const middle = { x: 0, y: FEET + 34 - (foot - room.height / 2) / zoom, width: 1, height: 1 };
  return { wanted: middle, heart: middle, leastZoom: zoom, mostZoom: zoom };
}
