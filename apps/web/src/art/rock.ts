import type { Point } from '@foolsgold/rules/tunnels';
import { INK, LIGHT } from './palette.ts';
import { flat, inked, line, oval } from './pen.ts';
import { repeat, type Scatter, scatter, times } from './scatter.ts';
import { between, through } from './tunnel/plane.ts';

/** From the darkest slab to the lightest. */
const SLABS = ['#271f2b', '#2d2430', '#332935', '#3a2e39'];

/** The corners of a rough round, anticlockwise from the top. */
export function lump({ x, y }: Point, radius: number, corners: number, roughness: number, roll: Scatter): Point[] {
  return times(corners, (index) => {
    const angle = ((index + roll(-0.25, 0.25)) / corners) * 2 * Math.PI;
    const reach = radius * (1 + roll(-roughness, roughness));
    return { x: x - Math.sin(angle) * reach, y: y - Math.cos(angle) * reach };
  });
}

/** A faceted stone, lit from the upper left. */
export function boulder(centre: Point, radius: number, colour: string, roll: Scatter): string {
  const rim = lump(centre, radius, 7, 0.16, roll);
  const peak = { x: centre.x - radius * 0.25, y: centre.y - radius * 0.45 };
  const top = rim.map((corner) => between(corner, peak, roll(0.25, 0.55)));
  const flank = (from: number, to: number): string =>
    through([...rim.slice(from, to), ...top.slice(from, to).toReversed()]);
  const faces =
    inked(`${through(rim)}z`, colour, Math.min(3, 0.9 + radius / 14)) +
    flat(flank(3, 7), INK, 0.34) +
    flat(through(top), LIGHT, 0.22);
  if (radius < 14) return faces;
  const pits = repeat(5, () =>
    oval(centre.x + roll(-0.5, 0.4) * radius, centre.y + roll(-0.5, 0.4) * radius, roll(0.02, 0.05) * radius),
  );
  return (
    faces +
    flat(flank(2, 5), INK, 0.18) +
    flat(flank(4, 6) + pits, INK, 0.25) +
    line(through(top.slice(0, 5)), LIGHT, radius / 26, 0.5)
  );
}

/** A wall of dark slabs in staggered courses. It repeats without a seam; `rows` must be even. */
export function rockFace(width: number, height: number, columns: number, rows: number, seed: number): string {
  const [cellWidth, cellHeight] = [width / columns, height / rows];
  const rollAt = (half: number, row: number, salt: number): Scatter =>
    scatter(seed * 7919 + ((half + columns * 4) % (columns * 2)) * 131 + ((row + rows * 2) % rows) * 17_389 + salt);
  const corner = (half: number, row: number): Point => {
    const roll = rollAt(half, row, 0);
    const zigzag = (half + row) % 2 ? -0.13 : 0.13;
    return { x: (half / 2 + roll(-0.22, 0.22)) * cellWidth, y: (row + zigzag + roll(-0.3, 0.3)) * cellHeight };
  };
  // Whole units are fine enough for rock, and halve the markup of every card.
  const coarse = (...points: Point[]): string =>
    `M${points.map(({ x, y }) => `${Math.round(x)} ${Math.round(y)}`).join(' ')}`;
  const fills = SLABS.map(() => '');
  let [lit, shaded, pits] = ['', '', ''];
  for (let row = -1; row <= rows; row++) {
    for (let half = -2 + ((row + 2) % 2); half <= columns * 2; half += 2) {
      const roll = rollAt(half, row, 5);
      const top = times(3, (step) => corner(half + step, row));
      const bottom = times(3, (step) => corner(half + 2 - step, row + 1));
      const middle = between(corner(half + 1, row), corner(half + 1, row + 1), roll(0.35, 0.6));
      const bevel = (edge: Point[], share: number): string =>
        coarse(...edge, ...edge.map((point) => between(point, middle, share)).toReversed());
      fills[Math.floor(roll(0, SLABS.length))] += `${coarse(...top, ...bottom)}z`;
      lit += bevel([...bottom.slice(2), ...top], roll(0.15, 0.4));
      shaded += bevel([...top.slice(2), ...bottom], roll(0.2, 0.5));
      pits += repeat(2, () => `${coarse({ x: middle.x + roll(-14, 14), y: middle.y + roll(-9, 9) })}h1`);
    }
  }
  return [
    flat(`M0 0H${width}V${height}H0z`, INK),
    ...SLABS.map((colour, tone) => flat(fills[tone] ?? '', colour)),
    flat(lit, '#e6bfae', 0.085),
    flat(shaded, INK, 0.3) + line(pits, INK, 1.8, 0.35),
    line(fills.join(''), INK, 1.5, 0.65),
  ].join('');
}
