import { cellOf, pointOf, type Space } from '@foolsgold/rules/tunnels';

/** Along the rows and columns of the table, whether or not a path leads there. */
export function cardsApart(one: Space, other: Space): number {
  const [a, b] = [pointOf(cellOf(one)), pointOf(cellOf(other))];
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}
