import { at } from '../../list.ts';
import type { Seat } from '../../seat.ts';
import {
  type Border,
  borderOf,
  type Cell,
  cellOf,
  chainedTo,
  type Edge,
  indexOfSpace,
  makeSpace,
  neighbour,
  OPPOSITE,
  shapeAt,
  type ShapeSpace,
  type Space,
  spacesWith,
} from '../../tunnels/index.ts';
import type { Board } from './types.ts';

/** What is needed to find one's way. A bot can plan on a cave that is not the real one. */
export type Cave = Pick<Board, 'tiles' | 'goals' | 'webs'>;

export function isFaceDown({ goals }: Cave, cell: Cell): boolean {
  return goals[cell] === null;
}

/** The edges and features of a space on a face-up card. */
export function groundOf({ tiles }: Cave, space: Space): ShapeSpace | undefined {
  const shape = shapeAt(tiles, cellOf(space));
  const index = shape && indexOfSpace(shape, space);
  return shape && index !== undefined ? shape.spaces[index] : undefined;
}

export function hasFeature(cave: Cave, space: Space, feature: string): boolean {
  return groundOf(cave, space)?.features.includes(feature) ?? false;
}

/** The one spelling of a space, if there is such a space. */
export function findSpace(cave: Cave, space: Space): Space | undefined {
  const cell = cellOf(space);
  if (isFaceDown(cave, cell)) return /^[^:]+(:[NESW])?$/.test(space) ? cell : undefined;
  const shape = shapeAt(cave.tiles, cell);
  const index = shape && indexOfSpace(shape, space);
  return shape && index !== undefined ? makeSpace(cell, shape, index) : undefined;
}

export function dwarfsOn({ dwarfs }: Pick<Board, 'dwarfs'>, space: Space): Seat[] {
  return dwarfs.flatMap((dwarf, seat) => (dwarf.space === space ? [seat] : []));
}

/** One step that the cave's shape allows. */
export interface Way {
  readonly to: Space;
  readonly ladder: boolean;
  /** The edge by which it leaves the card, unless it crosses a dotted line or climbs. */
  readonly edge: Edge | null;
  /** The web that bars it. */
  readonly web: Border | null;
}

let lastAsked: (Cave & { readonly from: Space; readonly ways: readonly Way[] }) | undefined;

/** Every step from a space, barred or not: those on foot first. A face-down goal leads nowhere. */
export function waysFrom(cave: Cave, from: Space): readonly Way[] {
  const { tiles, goals, webs } = cave;
  // One step asks three times: to be listed, to be checked and to be made.
  if (lastAsked?.from !== from || lastAsked.tiles !== tiles || lastAsked.goals !== goals || lastAsked.webs !== webs)
    lastAsked = { tiles, goals, webs, from, ways: findWays(cave, from) };
  return lastAsked.ways;
}

function findWays(cave: Cave, from: Space): Way[] {
  const cell = cellOf(from);
  const shape = shapeAt(cave.tiles, cell);
  const index = shape && indexOfSpace(shape, from);
  if (!shape || index === undefined) return [];
  const { edges, features } = at(shape.spaces, index);

  const ways = chainedTo(shape, index).map((other): Way => ({
    to: makeSpace(cell, shape, other),
    ladder: false,
    edge: null,
    web: null,
  }));
  for (const edge of edges) {
    const to = spaceBeyond(cave, cell, edge);
    if (to === undefined) continue;
    const border = borderOf(cell, edge);
    ways.push({ to, ladder: false, edge, web: cave.webs[border] ? border : null });
  }
  if (features.includes('ladder')) {
    for (const to of spacesWith(cave.tiles, 'ladder')) {
      const byFoot = ways.some((way) => way.to === to && way.web === null);
      if (to !== from && !byFoot) ways.push({ to, ladder: true, edge: null, web: null });
    }
  }
  return ways;
}

/** The steps from a space that no web bars, each destination once. */
export function openWaysFrom(cave: Cave, from: Space): Way[] {
  return waysFrom(cave, from).filter(({ web }) => web === null);
}

function spaceBeyond(cave: Cave, cell: Cell, edge: Edge): Space | undefined {
  const next = neighbour(cell, edge);
  if (isFaceDown(cave, next)) return next;
  const shape = shapeAt(cave.tiles, next);
  const index = shape?.open[OPPOSITE[edge]];
  return shape && index !== undefined ? makeSpace(next, shape, index) : undefined;
}
