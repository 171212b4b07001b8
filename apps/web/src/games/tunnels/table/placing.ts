import type { Cell } from '@foolsgold/rules/tunnels';
import { TILE } from '../../../art/tunnels.ts';
import { type Box, boxAround, type Point } from '../../../stage/geometry.ts';
import { type Lens, toScreen, toWorld } from '../../../stage/lens.ts';
import { cellPoint } from '../grid.ts';

/** The side of a pin's button, in pixels. */
export const PIN = 44;

/** The CSS that puts an element on a box of the screen. */
export function styleOf({ x, y, width, height }: Box): Record<string, string> {
  return { width: `${width}px`, height: `${height}px`, translate: `${x}px ${y}px` };
}

/** The CSS that puts a box of a size over a point of the screen. */
export function styleAt(point: Point, width: number, height: number): Record<string, string> {
  return styleOf(boxAround(point, { width, height }));
}

/** The CSS that carries a layer, which was laid out for one lens, to where another sees it. */
export function styleBetween(laidFor: Lens, seen: Lens): string {
  if (seen === laidFor) return '';
  const { x, y } = toScreen(seen, toWorld(laidFor, { x: 0, y: 0 }));
  return `transform-origin: 0 0; translate: ${x}px ${y}px; scale: ${seen.zoom / laidFor.zoom}`;
}

/** Where a card's place is on the screen. */
export function boxOver(lens: Lens, cell: Cell): Box {
  return boxAround(toScreen(lens, cellPoint(cell)), { width: TILE.width * lens.zoom, height: TILE.height * lens.zoom });
}
