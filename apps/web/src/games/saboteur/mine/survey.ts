import { rememberedFor } from '@foolsgold/rules';
import { type Board, isInBounds, linkedSpaces } from '@foolsgold/rules/saboteur';
import {
  type Cell,
  type Edge,
  makeSpace,
  neighbour,
  parseShape,
  type Side,
  type Tiles,
} from '@foolsgold/rules/tunnels';
import type { Box } from '../../../stage/geometry.ts';
import { boxOf } from '../../tunnels/grid.ts';

/** A card's open edges, by whether a tunnel links them to the start. */
export interface Links {
  readonly linked: readonly Edge[];
  readonly cutOff: readonly Edge[];
}

export const linksOf: (tiles: Tiles) => ReadonlyMap<Cell, Links> = rememberedFor((tiles: Tiles) => {
  const spaces = linkedSpaces(tiles);
  return new Map(
    Object.entries(tiles).map(([cell, text]) => {
      const shape = parseShape(text);
      const edges = (linked: boolean): Edge[] =>
        shape.spaces.flatMap((space, index) =>
          spaces.has(makeSpace(cell, shape, index)) === linked ? space.edges : [],
        );
      return [cell, { linked: edges(true), cutOff: edges(false) }];
    }),
  );
});

/** The tunnel mouths from which digging can go on. */
export function workFaces(board: Board): Side[] {
  return [...linksOf(board.tiles)]
    .flatMap(([cell, { linked }]) => linked.map((edge) => ({ cell, edge })))
    .filter(({ cell, edge }) => !(neighbour(cell, edge) in board.tiles) && isInBounds(board, neighbour(cell, edge)));
}

/** The cards, the goals and the places where digging can go on: so the picture need not move when a card is picked. */
export function wholeBox(board: Board): Box {
  const ahead = workFaces(board).map(({ cell, edge }) => neighbour(cell, edge));
  return boxOf([...Object.keys(board.tiles), ...Object.keys(board.goals), ...ahead]);
}
