import type { Point } from './geometry.ts';

export interface Stance extends Point {
  readonly scale: number;
}

/** For each size of crowd, its rows from the front. The second row leaves a gap behind the middle of the first. */
const ROWS = [[1], [2], [1, 2], [1, 2, 1], [3, 2], [1, 2, 3], [3, 2, 2], [3, 2, 3]];
const SCALES = [1, 0.86, 0.8, 0.76, 0.72];
const LEAST_SCALE = 0.68;
const SHOULDERS = 92;
const ROW_DEPTH = 88;

/** Where each of a crowd stands on one space, so that every face shows. The first place is front and centre. */
export function formation(count: number): Stance[] {
  const rows = ROWS[count - 1] ?? [3, 4, count - 7];
  const scale = SCALES[count - 1] ?? LEAST_SCALE;
  return rows.flatMap((size, row) =>
    Array.from({ length: size }, (_, place) => ({
      x: (place - (size - 1) / 2) * SHOULDERS * scale,
      y: ((rows.length - 1) / 2 - row) * ROW_DEPTH * scale,
      scale,
    })).sort((a, b) => Math.abs(a.x) - Math.abs(b.x)),
  );
}
