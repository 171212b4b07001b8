import { type Box, boxAround, centreOf, clamp, type Point, type Size } from './geometry.ts';

/** What the camera sees: the world point at the middle of a screen of this size, and pixels to a world unit. */
export interface Lens extends Point, Size {
  readonly zoom: number;
}

/** What to look at. */
export interface Shot {
  /** Shown whole, if a zoom in range allows. */
  readonly wanted: Box;
  /** Kept in sight when `wanted` does not fit. */
  readonly heart: Box;
  readonly leastZoom: number;
  readonly mostZoom: number;
  /** The zoom for when `wanted` does not fit even at the least: a part may as well be seen large. */
  readonly partZoom?: number;
}

export function toScreen(lens: Lens, { x, y }: Point): Point {
  return { x: (x - lens.x) * lens.zoom + lens.width / 2, y: (y - lens.y) * lens.zoom + lens.height / 2 };
}

export function toWorld(lens: Lens, { x, y }: Point): Point {
  return { x: (x - lens.width / 2) / lens.zoom + lens.x, y: (y - lens.height / 2) / lens.zoom + lens.y };
}

/** The part of the world in sight, less a margin in pixels. */
export function sightOf(lens: Lens, margin = 0): Box {
  return boxAround(lens, {
    width: Math.max(1, lens.width - 2 * margin) / lens.zoom,
    height: Math.max(1, lens.height - 2 * margin) / lens.zoom,
  });
}

/** Zooms so that the world stays put under one point of the screen. */
export function zoomedAt(lens: Lens, pivot: Point, zoom: number): Lens {
  const held = toWorld(lens, pivot);
  const slipped = toWorld({ ...lens, zoom }, pivot);
  return { ...lens, zoom, x: lens.x + held.x - slipped.x, y: lens.y + held.y - slipped.y };
}

/** Along one axis: the least move of a window's middle that shows a stretch, or that the stretch fills. */
function slid(middle: number, window: number, start: number, length: number): number {
  const [a, b] = [start + length - window / 2, start + window / 2];
  return clamp(middle, Math.min(a, b), Math.max(a, b));
}

/** The least pan that brings a box into sight. */
export function revealing(lens: Lens, box: Box, margin: number): Lens {
  const sight = sightOf(lens, margin);
  return { ...lens, x: slid(lens.x, sight.width, box.x, box.width), y: slid(lens.y, sight.height, box.y, box.height) };
}

/** A zoom that is at most this much smaller than the best is kept, so that the picture does not breathe. */
const CLOSE_ENOUGH = 0.82;

/** Takes a shot with as little movement as will do. With `anew`, it forgets where the camera was. */
export function framing(lens: Lens, shot: Shot, margin: number, anew = false): Lens {
  const room = sightOf({ ...lens, zoom: 1 }, margin);
  const fit = Math.min(room.width / shot.wanted.width, room.height / shot.wanted.height);
  const best = (fit < shot.leastZoom && shot.partZoom) || clamp(fit, shot.leastZoom, shot.mostZoom);
  const keep = !anew && lens.zoom <= best && lens.zoom >= Math.max(shot.leastZoom, best * CLOSE_ENOUGH);
  const start = keep ? lens : { ...lens, zoom: best, ...centreOf(fit < best ? shot.heart : shot.wanted) };
  return revealing(revealing(start, shot.wanted, margin), shot.heart, margin);
}
