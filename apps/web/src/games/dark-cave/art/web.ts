import { BONE, INK } from '../../../art/palette.ts';
import { flat, inked, line, oval, paired, place, rod, solid } from '../../../art/pen.ts';
import { repeat } from '../../../art/scatter.ts';
import { round, svg } from '../../../art/svg.ts';

const SPOKES = 8;

function spoke(index: number, radius: number): string {
  const angle = ((index + 0.5) / SPOKES) * 2 * Math.PI;
  return `${round(Math.sin(angle) * radius)} ${round(-Math.cos(angle) * radius)}`;
}

/** A web of radius 46 around the origin. A torn one has lost a ring and a side. */
export function silk(torn: boolean, thickness: number): string {
  const rings = (torn ? [20, 37] : [15, 27, 39]).map((radius) =>
    repeat(SPOKES, (index) =>
      torn && (index < 2 || (index === 5 && radius > 30))
        ? ''
        : `M${spoke(index, radius)}Q${spoke(index + 0.5, radius * 0.78)} ${spoke(index + 1, radius)}`,
    ),
  );
  const spokes = repeat(SPOKES, (index) => (torn && index === 1 ? 'M0 0q16-8 20 2t6 4' : `M0 0L${spoke(index, 47)}`));
  const threads = spokes + rings.join('');
  return line(threads, INK, thickness * 2.3, 0.85) + line(threads, '#f4f1ff', thickness);
}

/** A spider, 60 across, around the origin. */
export function spider(): string {
  const legs = rod('M6-4 18-18 22-8M8 0 25-7 30 5M8 4 23 7 25 19M6 7 15 15 14 26', '#4a2f5c', 2.2);
  const glare =
    inked(oval(3.8, 8, 2.8), '#ffdf52', 0.6) + flat(oval(3.4, 8.5, 1.2), INK) + inked('M2 15 3 21 6 14z', BONE, 0.7);
  return [
    paired(0, legs),
    solid(oval(0, -9, 12.5, 14), '#5b3670', 3.5, flat('M-5-18H5L1-11 5-4H-5L-1-11z', '#ff5540')),
    solid(oval(0, 8, 9, 8), '#4a2f5c', 2),
    paired(0, glare),
  ].join('');
}

/** A square. At strength 2 or more the web is whole and its spider at home; at 1 it hangs in shreds. */
export function webArt(strength: number): string {
  const whole = strength > 1;
  const veil = flat(oval(0, 0, 40), INK, whole ? 0.4 : 0.15);
  return svg(
    100,
    100,
    place(50, 50, 1, veil + silk(!whole, whole ? 3 : 2.4) + (whole ? place(0, 0, 0.8, spider()) : '')),
  );
}
