import type { Point } from '@foolsgold/rules/tunnels';
import { planOf } from './tunnel/plan.ts';

export { TILE } from './tunnel/plane.ts';

/** Where a figure stands on a card, in tile units, by index in `parseShape(shapeText).spaces`. */
export function spacePoints(shapeText: string): Point[] {
  return [...planOf(shapeText).points];
}
