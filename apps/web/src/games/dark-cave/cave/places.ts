import type { Board, Target } from '@foolsgold/rules/dark-cave';
import {
  type Border,
  borderOf,
  type Cell,
  cellOf,
  EDGES,
  indexOfSpace,
  makeCell,
  makeSpace,
  neighbour,
  parseShape,
  pointOf,
  shapeAt,
  sideOf,
  type Space,
  START,
  type Tiles,
} from '@foolsgold/rules/tunnels';
import { spacePoints, TILE } from '../../../art/tunnels.ts';
import { between, type Box, boxAround, distance, grown, type Point, union } from '../../../stage/geometry.ts';

export function cellPoint(cell: Cell): Point {
  const { x, y } = pointOf(cell);
  return { x: x * TILE.width, y: y * TILE.height };
}

export function cellAt({ x, y }: Point): Cell {
  return makeCell(Math.round(x / TILE.width), Math.round(y / TILE.height));
}

/** The room of one card around a point, and of so many more on each side. */
export function cardsAround(point: Point, more = 0): Box {
  return grown(boxAround(point, TILE), more * TILE.width, more * TILE.height);
}

/** Where a figure stands. On a face-down goal, that is the middle. */
export function spacePoint(tiles: Tiles, space: Space): Point {
  const cell = cellOf(space);
  const shape = tiles[cell];
  const within = shape === undefined ? undefined : spacePoints(shape)[indexOfSpace(parseShape(shape), space) ?? 0];
  const { x, y } = cellPoint(cell);
  return within ? { x: x + within.x - TILE.width / 2, y: y + within.y - TILE.height / 2 } : { x, y };
}

export function borderPoint(border: Border): Point {
  const { cell, edge } = sideOf(border);
  return between(cellPoint(cell), cellPoint(neighbour(cell, edge)));
}

/** The point that a step passes through: the join between two cards, or half way along one. */
export function gatePoint(tiles: Tiles, from: Space, to: Space): Point {
  if (cellOf(from) === cellOf(to)) return between(spacePoint(tiles, from), spacePoint(tiles, to));
  return between(cellPoint(cellOf(from)), cellPoint(cellOf(to)));
}

/** Where a seat's dwarf stands, unless it is out. */
export function dwarfPoint({ tiles, dwarfs }: Board, seat: number): Point | undefined {
  const space = dwarfs[seat]?.space;
  return space ? spacePoint(tiles, space) : undefined;
}

export function targetPoint(board: Board, target: Target): Point | undefined {
  if (target.kind === 'seat') return dwarfPoint(board, target.seat);
  if (target.kind === 'space') return spacePoint(board.tiles, target.space);
  return target.kind === 'cell' ? cellPoint(target.cell) : borderPoint(borderOf(target.cell, target.edge));
}

/** All that a tap could mean: its cell, and that cell's spaces and edges, the nearest first. */
export function targetsAt(board: Board, point: Point): Target[] {
  const cell = cellAt(point);
  const shape = shapeAt(board.tiles, cell);
  const spaces = shape?.spaces.map((_, index) => makeSpace(cell, shape, index)) ?? [cell];
  const parts: Target[] = [
    ...spaces.map((space) => ({ kind: 'space', space }) as const),
    ...EDGES.map((edge) => ({ kind: 'edge', cell, edge }) as const),
  ];
  const away = (target: Target): number => distance(targetPoint(board, target) ?? point, point);
  return [{ kind: 'cell', cell }, ...parts.sort((a, b) => away(a) - away(b))];
}

/** Where the figure stands that a step would move: the creature in its phase, or else the active dwarf. */
export function walkerSpace({ turn, creatures, dwarfs }: Board): Space | undefined {
  return (turn.creature === null ? dwarfs[turn.seat] : creatures[turn.creature])?.space ?? undefined;
}

function boxOf(cells: readonly Cell[]): Box {
  return union(cardsAround(cellPoint(START)), ...cells.map((cell) => cardsAround(cellPoint(cell))));
}

/** The face-up cards. */
export function dugBox({ tiles }: Board): Box {
  return boxOf(Object.keys(tiles));
}

/** The face-up cards and the goals. */
export function wholeBox({ tiles, goals }: Board): Box {
  return boxOf([...Object.keys(tiles), ...Object.keys(goals)]);
}
