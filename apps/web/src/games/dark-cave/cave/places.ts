import type { Board, Target } from '@foolsgold/rules/dark-cave';
import { borderOf, EDGES, makeSpace, shapeAt, type Space } from '@foolsgold/rules/tunnels';
import { type Box, distance, type Point } from '../../../stage/geometry.ts';
import { borderPoint, boxOf, cellAt, cellPoint, spacePoint } from '../../tunnels/grid.ts';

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

/** The face-up cards. */
export function dugBox({ tiles }: Board): Box {
  return boxOf(Object.keys(tiles));
}

/** The face-up cards and the goals. */
export function wholeBox({ tiles, goals }: Board): Box {
  return boxOf([...Object.keys(tiles), ...Object.keys(goals)]);
}
