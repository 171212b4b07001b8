import { INK, ROPE } from '../../../art/palette.ts';
import { flat, glint, inked, line, oval, place, rod, solid } from '../../../art/pen.ts';
import { nugget } from '../../../art/props.ts';

/** A cluster of pink crystals, 84 across, around the origin. The colour is neither team's, nor that of gold. */
export function crystals(): string {
  const spar =
    inked('M-9 0-13-50 0-68 13-50 9 0z', '#e85fe0', 2.4) +
    flat('M-9 0-13-50 0-68-4-47-3 0z', '#ffc9fb') +
    flat('M9 0 13-50 0-68 5-47 4 0z', '#9c2fb8') +
    line('M-13-50-4-47H5L13-50', '#fff', 1, 0.7);
  const foot = solid('M-28 42-22 30-6 26 16 28 26 34 28 42z', '#6f4a58', 3);
  return (
    place(-7, 36, 0.82, spar, -32) +
    place(7, 36, 0.9, spar, 28) +
    place(0, 36, 1.16, spar, -3) +
    foot +
    glint(12, -30, 11)
  );
}

const HEAP = [
  [0, -30, 0.56],
  [-25, -12, 0.5],
  [27, -10, 0.52],
  [-46, 16, 0.42],
  [47, 17, 0.42],
  [0, 2, 0.66],
  [-25, 28, 0.48],
  [24, 30, 0.5],
] as const;

/** A heap of gold, 130 across, around the origin. */
export function hoard(): string {
  const lumps = HEAP.map(([x, y, scale], index) => place(x, y, scale, nugget(), ((index * 37) % 60) - 30));
  return (
    inked('M-58 28Q-40-20 0-40Q40-20 58 28Q0 52-58 28z', '#b96613') +
    lumps.join('') +
    glint(-30, -34, 13) +
    glint(42, -24, 10) +
    glint(-2, 34, 9)
  );
}

/** A grey boulder, 90 across, around the origin, with a crack where someone hoped for more. */
export function dullStone(): string {
  const facets =
    flat('M-30-20-12-36 18-34 8-12-18-4z', '#fff', 0.16) +
    flat('M8-12 36-14 44 34 6 38 18 12z', INK, 0.18) +
    line('M4-35-2-20 7-10 0 4M7-10 18-6', INK, 2.2, 0.75) +
    flat(oval(-22, 12, 3, 2) + oval(-12, 22, 2) + oval(26, 6, 2.4), INK, 0.3);
  return solid('M-42 14-32-20-12-37 18-35 37-14 43 20 30 36H-28z', '#8b8b94', 7, facets);
}

/** A tied sack, 80 across, around the origin. */
export function sack(colour: string): string {
  return [
    solid('M-10-22-20-40-7-35 0-43 8-35 20-40 10-22z', colour, 3),
    solid(
      'M-10-22H10C44-2 50 42 18 42H-18C-50 42-44-2-10-22z',
      colour,
      7,
      line('M-7-18-14-6M6-18 12-7', INK, 1.4, 0.4),
    ),
    rod('M-12-22H12M10-22 20-14', ROPE, 3.4) + place(0, 15, 0.46, nugget()),
  ].join('');
}
