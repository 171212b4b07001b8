import { at } from '../list.ts';
import { asKey, remembered } from '../remembered.ts';

/**
 * `x,y`: x grows to the east, y to the south.
 * @pattern ^-?\d+,-?\d+$
 */
export type Cell = string;
export type Edge = 'N' | 'E' | 'S' | 'W';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export const EDGES: readonly Edge[] = ['N', 'E', 'S', 'W'];
export const START: Cell = '0,0';
export const OPPOSITE: Readonly<Record<Edge, Edge>> = { N: 'S', E: 'W', S: 'N', W: 'E' };
const HEADING: Readonly<Record<Edge, Point>> = {
  N: { x: 0, y: -1 },
  E: { x: 1, y: 0 },
  S: { x: 0, y: 1 },
  W: { x: -1, y: 0 },
};

export function makeCell(x: number, y: number): Cell {
  return `${x},${y}`;
}

/** Reads a cell as people type it. Coordinates have at most four digits. */
export const parseCell: (text: string) => Cell | undefined = remembered((text) => {
  const [, x, y] =
    /^([+-]?\d{1,4}),([+-]?\d{1,4})$/.exec(text.normalize('NFKC').replace(/\s+/g, '').replaceAll('−', '-')) ?? [];
  return x === undefined ? undefined : asKey(makeCell(Number(x), Number(y)));
});

export function parseEdge(text: string): Edge | undefined {
  return EDGES.find((edge) => edge === text.toUpperCase());
}

export function pointOf(cell: Cell): Point {
  const comma = cell.indexOf(',');
  return { x: Number(cell.slice(0, comma)), y: Number(cell.slice(comma + 1)) };
}

/** In the order of `EDGES`. */
export const neighboursOf: (cell: Cell) => readonly Cell[] = remembered((cell) => {
  const { x, y } = pointOf(cell);
  return EDGES.map((edge) => asKey(makeCell(x + HEADING[edge].x, y + HEADING[edge].y)));
});

export function neighbour(cell: Cell, edge: Edge): Cell {
  return at(neighboursOf(cell), EDGES.indexOf(edge));
}

/**
 * The line between two cells, named from the western or northern one: `0,0 E`.
 * @pattern ^-?\d+,-?\d+ [ES]$
 */
export type Border = string;

export interface Side {
  readonly cell: Cell;
  readonly edge: Edge;
}

const bordersOf = remembered((cell) =>
  EDGES.map((edge) =>
    asKey(edge === 'E' || edge === 'S' ? `${cell} ${edge}` : `${neighbour(cell, edge)} ${OPPOSITE[edge]}`),
  ),
);

export function borderOf(cell: Cell, edge: Edge): Border {
  return at(bordersOf(cell), EDGES.indexOf(edge));
}

/** A border as seen from the western or northern cell. */
export function sideOf(border: Border): Side {
  return { cell: border.slice(0, -2), edge: border.endsWith('E') ? 'E' : 'S' };
}
