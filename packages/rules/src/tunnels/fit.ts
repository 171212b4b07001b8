import { type Cell, type Edge, EDGES, neighbour, OPPOSITE } from './grid.ts';
import { parseShape, type Shape } from './shape.ts';

/** The face-up cards: cell → shape as it lies. */
export type Tiles = Readonly<Record<Cell, string>>;

export function shapeAt(tiles: Tiles, cell: Cell): Shape | undefined {
  const text = tiles[cell];
  return text === undefined ? undefined : parseShape(text);
}

export function isOpen(tiles: Tiles, cell: Cell, edge: Edge): boolean {
  return shapeAt(tiles, cell)?.open[edge] !== undefined;
}

/** Whether two face-up cards meet here, open edge to open edge. */
export function isJoin(tiles: Tiles, cell: Cell, edge: Edge): boolean {
  return isOpen(tiles, cell, edge) && isOpen(tiles, neighbour(cell, edge), OPPOSITE[edge]);
}

/** What a cell's face-up neighbours ask of it: for each edge that touches one, whether it must be open. */
export type Demands = readonly { readonly edge: Edge; readonly open: boolean }[];

export function demandsOn(tiles: Tiles, cell: Cell): Demands {
  return EDGES.flatMap((edge) => {
    const other = shapeAt(tiles, neighbour(cell, edge));
    return other ? [{ edge, open: other.open[OPPOSITE[edge]] !== undefined }] : [];
  });
}

/** The edges on which a shape would put a path against a wall, or a wall against a path. */
export function clashes(shape: Shape, demands: Demands): Edge[] {
  return demands.filter(({ edge, open }) => open !== (shape.open[edge] !== undefined)).map(({ edge }) => edge);
}

/** The cells without a face-up card that an open edge faces. */
export function openEnds(tiles: Tiles): Cell[] {
  const ends = new Set<Cell>();
  for (const [cell, text] of Object.entries(tiles)) {
    const { open } = parseShape(text);
    for (const edge of EDGES) {
      if (open[edge] === undefined) continue;
      const next = neighbour(cell, edge);
      if (tiles[next] === undefined) ends.add(next);
    }
  }
  return [...ends];
}
