import {
  type Border,
  type Cell,
  cellOf,
  indexOfSpace,
  makeCell,
  neighbour,
  parseShape,
  pointOf,
  sideOf,
  type Space,
  START,
  type Tiles,
} from '@foolsgold/rules/tunnels';
import { spacePoints, TILE } from '../../art/tunnels.ts';
import { between, type Box, boxAround, grown, type Point, union } from '../../stage/geometry.ts';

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

/** These cells and the start. */
export function boxOf(cells: readonly Cell[]): Box {
  return union(cardsAround(cellPoint(START)), ...cells.map((cell) => cardsAround(cellPoint(cell))));
}
