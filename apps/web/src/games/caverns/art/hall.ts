import { BRASS, FLAME, INK, IRON, LIGHT, WOOD } from '../../../art/palette.ts';
import { clipped, flat, glow, inked, line, oval, paired, place, rod, solid } from '../../../art/pen.ts';
import { repeat, scatter } from '../../../art/scatter.ts';
import { linear, radialAt, round, svg } from '../../../art/svg.ts';
import { flame, plaque, skull, whole } from './shapes.ts';

const MASONRY = '#4a3d4c';

/** Dressed stone, 480 square, that tiles without a seam. */
export function wallArt(): string {
  const course = (row: number): string =>
    repeat(5, (column) => {
      const any = scatter(row * 31 + (column % 4));
      const [x, y] = [column * 120 - (row % 2 ? 80 : 20), row * 60];
      const block = plaque(x + 2, y + 2, 116, 56, Math.round(any(3, 8)));
      const crack = any(0, 1) < 0.25 ? line(`M${round(x + any(20, 90))} ${y + 3}l-7 14 9 9-5 13`, INK, 1.6, 0.6) : '';
      const pits = repeat(3, () => oval(x + any(12, 108), y + any(12, 50), any(2, 7), 1.6));
      return (
        flat(block, '#342a3a', any(0.55, 1)) +
        line(`M${x + 10} ${y + 4}h98`, LIGHT, 2, 0.06) +
        flat(pits, INK, 0.25) +
        crack
      );
    });
  return svg(480, 480, flat('M0 0H480V480H0z', '#150e18'), repeat(8, course));
}

/** The way on, 460 by 440: an arch with a raised portcullis, and `mood` shining from the depths. */
export function archArt(mood: string): string {
  const opening = 'M50 440V230A180 180 0 0 1 410 230V440z';
  const ring = (inset: number, opacity: number): string =>
    line(`M${50 + inset} 440V240A${180 - inset} ${180 - inset} 0 0 1 ${410 - inset} 240V440`, INK, 26, opacity);
  const bars = repeat(9, (bar) => `M${70 + bar * 40} 40V${bar % 2 ? 128 : 140}`);
  const spikes = repeat(9, (bar) => `M${63 + bar * 40} ${bar % 2 ? 128 : 140}h14l-7 20z`);
  const voussoir = (index: number): string =>
    place(230, 230, 1, solid('M-23-178-28-216H28L23-178z', index % 2 ? MASONRY : '#55465a', 5), (index - 5.5) * 15);
  return svg(
    460,
    440,
    flat(opening, '#0c0710'),
    clipped(
      opening,
      flat(opening, radialAt(230, 340, 230, 290, [0, mood, 0.85], [0.5, mood, 0.32], [1, mood, 0.03])),
      ring(12, 0.5) + ring(50, 0.28) + ring(86, 0.14),
      line(`${bars}M50 84H410M50 116H410`, '#0c0710', 8) + flat(spikes, '#0c0710'),
    ),
    paired(
      230,
      repeat(4, (block) => solid(plaque(block % 2 ? 6 : 14, 232 + block * 52, block % 2 ? 46 : 38, 50, 4), MASONRY, 5)),
    ),
    repeat(12, voussoir),
    solid('M202 4H258L249 66H211z', '#67566b', 5) + place(230, 33, 0.66, skull(mood, '#b7a79d')),
  );
}

/** Flagstones in perspective, 1800 by 420, that fade into the dark at their sides. */
export function floorArt(): string {
  const any = scatter(7);
  const rows = [0, 22, 54, 100, 166, 264, 420];
  const across = (column: number, y: number): number => round(900 + column * (84 + y * 0.55));
  const flags = repeat(6, (row) =>
    repeat(23, (index) => {
      const [top, foot, column] = [(rows[row] ?? 0) + 2, (rows[row + 1] ?? 0) - 1, index - 11 - (row % 2) / 2];
      const d = `M${across(column, top) + 2} ${top}H${across(column + 1, top) - 2}L${across(column + 1, foot) - 2} ${foot}H${across(column, foot) + 2}z`;
      return flat(d, '#54434c', any(0.5, 0.95));
    }),
  );
  const all = 'M0 0H1800V420H0z';
  return svg(
    1800,
    420,
    flat(all, '#150e18'),
    flags,
    flat(all, radialAt(900, 50, 900, 370, [0, INK, 0], [0.45, INK, 0.45], [1, '#150e18'])),
    flat('M0 0H1800V26H0z', linear([0, INK, 0.7], [1, INK, 0])),
  );
}

/** A pillar with a burning torch, 200 by 640. */
export function pillarArt(): string {
  const drums = repeat(7, (drum) => `M60 ${70 + drum * 76}Q100 ${78 + drum * 76} 140 ${70 + drum * 76}`);
  const markings =
    line(drums, INK, 2, 0.6) + line('M80 0V600M100 0V600M120 0V600', INK, 3, 0.18) + glow(100, 330, 150, FLAME, 0.6);
  return svg(
    200,
    640,
    solid('M62-10H138V590H62z', '#43374a', 14, markings),
    solid(whole('M100 578L56 578L48 596L48 606L40 610L40 634'), MASONRY, 7, line('M40 607H160', INK, 2, 0.6)),
    flat('M56 0H144V190H56z', linear([0, '#150e18'], [1, '#150e18', 0])),
    solid('M100 372 114 392 100 420 86 392z', IRON, 3) + rod('M100 400V350', WOOD, 8),
    place(100, 342, 1.05, flame()),
    solid('M80 334H120L111 356H89z', BRASS, 3, line('M93 334 95 356M107 334 105 356', INK, 1.5, 0.6)),
  );
}

/** What is left of the last party, 200 by 90. */
export function remainsArt(): string {
  const bone = (d: string): string => rod(d, '#b7a79d', 5);
  return svg(
    200,
    90,
    flat(oval(100, 72, 92, 14), INK, 0.5),
    solid('M112 70 120 42 146 34 168 48 174 72z', MASONRY, 6) + solid('M160 78 168 62 186 62 192 78z', MASONRY, 4),
    bone('M14 74 54 64') +
      bone('M96 78 136 72') +
      inked(oval(12, 72, 4) + oval(14, 78, 4) + oval(138, 69, 4) + oval(139, 75, 4), '#b7a79d'),
    place(76, 54, 0.72, skull(undefined, '#b7a79d'), -14),
  );
}

/** A pool of light or shade, 100 square. */
export function poolArt(colour: string): string {
  return svg(100, 100, glow(50, 50, 50, colour, 0.8));
}
