import type { Edge, Point, Shape } from '@foolsgold/rules/tunnels';
import { CENTRE, TILE } from './plane.ts';

/** Where a tunnel leaves the card. */
export const MOUTH: Readonly<Record<Edge, Point>> = {
  N: { x: CENTRE.x, y: 0 },
  E: { x: TILE.width, y: CENTRE.y },
  S: { x: CENTRE.x, y: TILE.height },
  W: { x: 0, y: CENTRE.y },
};

/** A stretch of tunnel from a space to an edge, or to the next space of its chain. */
export interface Link {
  readonly from: number;
  readonly to: Edge | number;
}

export function linksOf({ spaces }: Shape): Link[] {
  return spaces.flatMap(({ edges, part }, from) => [
    ...edges.map((to) => ({ from, to })),
    ...(spaces[from + 1]?.part === part ? [{ from, to: from + 1 }] : []),
  ]);
}

export function touches({ from, to }: Link, space: number): boolean {
  return from === space || to === space;
}

export function meet(a: Link, b: Link): boolean {
  return touches(a, b.from) || (typeof b.to === 'number' && touches(a, b.to));
}
