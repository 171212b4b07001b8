import { type Cell, type Edge, EDGES, neighbour, neighboursOf, OPPOSITE } from './grid.ts';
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

/** What a cell's face-up neighbours ask of it, as bits like a shape's `openings`: where there is one, and where that is open. */
export interface Demands {
  readonly touched: number;
  readonly open: number;
}

/** The bit of the edge that faces the one at `index`. */
function facing(index: number): number {
  return 1 << ((index + 2) % EDGES.length);
}

export function demandsOn(tiles: Tiles, cell: Cell): Demands {
  let [touched, open] = [0, 0];
  neighboursOf(cell).forEach((next, index) => {
    const other = shapeAt(tiles, next);
    if (other) touched |= 1 << index;
    if (other && other.openings & facing(index)) open |= 1 << index;
  });
  return { touched, open };
}

export function fits({ openings }: Shape, { touched, open }: Demands): boolean {
  return (openings & touched) === open;
}

/** The edges on which a shape would put a path against a wall, or a wall against a path. */
export function clashes({ openings }: Shape, { touched, open }: Demands): Edge[] {
  return EDGES.filter((_, index) => ((openings & touched) ^ open) & (1 << index));
}

/** The cells without a face-up card that an open edge faces. */
export function openEnds(tiles: Tiles): Cell[] {
  const ends = new Set<Cell>();
  for (const [cell, text] of Object.entries(tiles)) {
    const { openings } = parseShape(text);
    neighboursOf(cell).forEach((next, index) => {
      if (openings & (1 << index) && tiles[next] === undefined) ends.add(next);
    });
  }
  return [...ends];
}
