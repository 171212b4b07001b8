import { at } from '../list.ts';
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

/** The cells without a face-up card that an open edge faces, with their demands. */
export function openEnds(tiles: Tiles): Map<Cell, Demands> {
  // One pass with sets: looking for a key that an object lacks is slow when no two such objects have the same keys.
  const laid = new Set(Object.keys(tiles));
  const texts = Object.values(tiles);
  const beside = new Map<Cell, { touched: number; open: number }>();
  const ends = new Map<Cell, Demands>();
  let place = 0;
  for (const cell of laid) {
    const { openings } = parseShape(at(texts, place++));
    neighboursOf(cell).forEach((next, index) => {
      if (laid.has(next)) return;
      let demands = beside.get(next);
      if (!demands) beside.set(next, (demands = { touched: 0, open: 0 }));
      demands.touched |= facing(index);
      if (!(openings & (1 << index))) return;
      demands.open |= facing(index);
      ends.set(next, demands);
    });
  }
  return ends;
}
