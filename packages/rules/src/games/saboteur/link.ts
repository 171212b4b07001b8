import { at } from '../../list.ts';
import { rememberedFor } from '../../remembered.ts';
import {
  type Cell,
  chainedTo,
  type Edge,
  EDGES,
  indexOfSpace,
  cellOf,
  makeSpace,
  neighbour,
  OPPOSITE,
  shapeAt,
  type Space,
  spacesWith,
  START,
  type Tiles,
} from '../../tunnels/index.ts';

/**
 * The spaces that a tunnel links to the start, where every ladder counts as the start.
 * A space that has the feature `barrier` is not entered.
 */
export function linkedSpaces(tiles: Tiles, barrier?: string): ReadonlySet<Space> {
  const linked = new Set<Space>();
  const enter = (cell: Cell, index: number | undefined): void => {
    const shape = shapeAt(tiles, cell);
    if (!shape || index === undefined) return;
    const { edges, features } = at(shape.spaces, index);
    const space = makeSpace(cell, shape, index);
    if (linked.has(space) || (barrier !== undefined && features.includes(barrier))) return;
    linked.add(space);
    for (const other of chainedTo(shape, index)) enter(cell, other);
    for (const edge of edges) {
      const next = neighbour(cell, edge);
      enter(next, shapeAt(tiles, next)?.open[OPPOSITE[edge]]);
    }
  };
  shapeAt(tiles, START)?.spaces.forEach((_, index) => enter(START, index));
  for (const ladder of spacesWith(tiles, 'ladder')) {
    const shape = shapeAt(tiles, cellOf(ladder));
    enter(cellOf(ladder), shape && indexOfSpace(shape, ladder));
  }
  return linked;
}

const knownLinks = rememberedFor((tiles: Tiles) => linkedSpaces(tiles));

/** The edges of a cell that an open edge faces which is linked to the start. */
export function linkedEdgesAt(tiles: Tiles, cell: Cell): Edge[] {
  const linked = knownLinks(tiles);
  return EDGES.filter((edge) => {
    const next = neighbour(cell, edge);
    const shape = shapeAt(tiles, next);
    const index = shape?.open[OPPOSITE[edge]];
    return shape !== undefined && index !== undefined && linked.has(makeSpace(next, shape, index));
  });
}
