import type { Cell } from '@foolsgold/rules/tunnels';
import { TILE } from '../../../art/tunnels.ts';
import { boxAround, type Point } from '../../../stage/geometry.ts';
import { type Lens, toScreen } from '../../../stage/lens.ts';
import { cellPoint } from '../grid.ts';

/** The side of a pin's button, in pixels. */
export const PIN = 44;

/** The CSS that puts a box of a size over a point of the screen. */
export function styleAt(point: Point, width: number, height: number): Record<string, string> {
  const { x, y } = boxAround(point, { width, height });
  return { width: `${width}px`, height: `${height}px`, translate: `${x}px ${y}px` };
}

/** The CSS that puts a box over a card's place. */
export function styleOver(lens: Lens, cell: Cell): Record<string, string> {
  return styleAt(toScreen(lens, cellPoint(cell)), TILE.width * lens.zoom, TILE.height * lens.zoom);
}
