import { cover } from '../../art/cover.ts';
import { BLOOD, INK } from '../../art/palette.ts';
import { flat, glint, glow, inked, line, oval, paired, place, rod, solid } from '../../art/pen.ts';
import { repeat } from '../../art/scatter.ts';
import { radial } from '../../art/svg.ts';
import { COPPER, FIRE, GUNMETAL, HAZARD, PLASMA, WHITE_HOT } from './art/paints.ts';

const HULL = '#7f929e';

/** A reactor in a hall of hexes, with a charge on it and the fuse lit. */
export function reactorCover(): string {
  const hexes = repeat(63, (index) => {
    const row = Math.floor(index / 9);
    return `M${(index % 9) * 30 - (row % 2) * 15} ${row * 26 - 9}v17l15 9 15-9`;
  });
  const sticks = repeat(3, (index) => solid(`M${index * 10} 0h9v36h-9z`, BLOOD, 2));
  const charge = line('M14 0Q12-14 26-18', '#ecd39a', 2.4) + sticks + rod('M0 18H29', GUNMETAL, 6);
  const stripes = repeat(6, (index) => `M${74 + index * 18} 122l10-18`);
  return cover(
    flat('M0 0H240V160H0z', '#14202a') + glow(120, 66, 130, PLASMA, 0.55) + line(hexes, INK, 2, 0.55),
    paired(120, rod('M-9 84H70Q80 84 80 74V46Q80 36 98 34', COPPER, 7)),
    inked('M94 36H146V100H94z', radial([0, WHITE_HOT], [0.6, PLASMA], [1, '#17a587'])),
    line('M118 44 126 60 113 68 125 80 119 94', '#fff', 3) + paired(120, rod('M105 38V98', HULL, 2)),
    solid('M88 40Q88 12 120 12T152 40Q120 48 88 40z', HULL, 5) + inked(oval(120, 27, 5), COPPER),
    solid('M76 104H164V120H76z', HAZARD, 3, line(stripes, INK, 7)) + solid('M88 94H152V104H88z', HULL),
    place(144, 62, 1, charge + glow(27, -18, 16, FIRE, 1) + glint(27, -18, 10), 12),
  );
}
