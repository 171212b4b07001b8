import { at } from '../../index.ts';

/**
 * `column,row` from 0. Hexes are pointy-top, and odd rows are shifted right.
 * @pattern ^\d+,\d+$
 */
export type Hex = string;

/** Clockwise. */
export const FACINGS = ['E', 'SE', 'SW', 'W', 'NW', 'NE'] as const;
export type Facing = (typeof FACINGS)[number];

/** Three coordinates that sum to 0, in which distances and angles are whole-number sums. */
export type Cube = readonly [number, number, number];

const HEADINGS: Readonly<Record<Facing, Cube>> = {
  E: [1, 0, -1],
  SE: [0, 1, -1],
  SW: [-1, 1, 0],
  W: [-1, 0, 1],
  NW: [0, -1, 1],
  NE: [1, -1, 0],
};

export const SIZE = 14;

export function hexAt(column: number, row: number): Hex {
  return `${column},${row}`;
}

/** Row by row. */
export const HEXES: readonly Hex[] = Array.from({ length: SIZE * SIZE }, (_, index) =>
  hexAt(index % SIZE, Math.floor(index / SIZE)),
);

const CUBES = new Map(
  HEXES.map((hex, index): [Hex, Cube] => {
    const row = Math.floor(index / SIZE);
    const q = (index % SIZE) - (row >> 1);
    return [hex, [q, row, -q - row]];
  }),
);

export function isHex(text: string): boolean {
  return CUBES.has(text);
}

export function cubeOf(hex: Hex): Cube {
  const cube = CUBES.get(hex);
  if (!cube) throw new RangeError(`There is no hex ${hex}.`);
  return cube;
}

export function vector(from: Hex, to: Hex): Cube {
  const a = cubeOf(from);
  const b = cubeOf(to);
  return [b[0] - a[0], b[1] - a[1], b[2] - a[2]];
}

/** In hexes, through walls. */
export function distance(from: Hex, to: Hex): number {
  const a = cubeOf(from);
  const b = cubeOf(to);
  return Math.max(Math.abs(b[0] - a[0]), Math.abs(b[1] - a[1]), Math.abs(b[2] - a[2]));
}

export function neighbour(hex: Hex, facing: Facing): Hex | undefined {
  const [[q, r], [dq, dr]] = [cubeOf(hex), HEADINGS[facing]];
  const next = hexAt(q + dq + ((r + dr) >> 1), r + dr);
  return isHex(next) ? next : undefined;
}

/** The 60° turns between two facings, the short way round. */
export function turnsBetween(from: Facing, to: Facing): number {
  const clockwise = (FACINGS.indexOf(to) - FACINGS.indexOf(from) + 6) % 6;
  return Math.min(clockwise, 6 - clockwise);
}

function dot(a: Cube, b: Cube): number {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

/** Where `other` lies for one who stands on `hex`. A hex on the line between two arcs is in the more forward one. */
export function arcOf(hex: Hex, facing: Facing, other: Hex): 'front' | 'flank' | 'rear' {
  const bearing = vector(hex, other);
  const ahead = dot(bearing, HEADINGS[facing]);
  if (ahead >= 0) return 'front';
  // Within 30° of straight behind: the cosine's square is above 3/4, and a heading's own square is 2.
  return 2 * ahead * ahead > 3 * dot(bearing, bearing) ? 'rear' : 'flank';
}

/** The facing that points most nearly at `other`. */
export function facingTowards(hex: Hex, other: Hex): Facing {
  const bearing = vector(hex, other);
  const ahead = FACINGS.map((facing) => dot(bearing, HEADINGS[facing]));
  return at(FACINGS, ahead.indexOf(Math.max(...ahead)));
}
