import type { Cell } from '@foolsgold/rules/tunnels';
import { TILE } from '../../../art/tunnels.ts';
import { type Box, boxAround, type Point } from '../../../stage/geometry.ts';
import { type Lens, toScreen } from '../../../stage/lens.ts';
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

/** Where a card's place is on the screen. */
export function boxOver(lens: Lens, cell: Cell): Box {
  return boxAround(toScreen(lens, cellPoint(cell)), { width: TILE.width * lens.zoom, height: TILE.height * lens.zoom });
}
