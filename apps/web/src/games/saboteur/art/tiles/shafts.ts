import { BRASS, GOLD, LEATHER, STEEL, WOOD } from '../../../../art/palette.ts';
import { flat, inked, line, oval, paired, place, rod, solid, star } from '../../../../art/pen.ts';
import { repeat } from '../../../../art/scatter.ts';
import { radial } from '../../../../art/svg.ts';
import { TOOLS } from '../tools.ts';

/** A ladder, 44 by 92, around the origin. */
export function rungs(): string {
  return rod('M-18-30H18M-18-10H18M-18 10H18M-18 30H18', '#fff0c4', 6) + paired(0, rod('M-18-43V43', '#ffd27a', 7));
}

/** A ladder in a timbered shaft, 100 across. The shaft is dark so that the ladder stands out from the sand. */
export function shaft(): string {
  const collar = star(4, 47, 47);
  const bolts = repeat(4, (index) => place(0, 0, 1, flat(oval(0, 42.5, 1.8), STEEL), index * 90 + 45));
  return [
    solid(collar, '#8a5228', 3) + bolts,
    inked(star(4, 37, 37), radial([0.2, '#0b060d'], [1, '#3a211b'])),
    place(0, -7, 1.02, rungs(), 7),
  ].join('');
}

/** The main shaft under its winding wheel, with the crew's gear ready. It fills a card. */
export function pithead(): string {
  const spokes = repeat(4, (index) => place(0, 0, 1, line('M-17 0H17', BRASS, 2.6), index * 45));
  const wheel = inked(oval(0, 0, 18), '#33212a') + spokes + rod(oval(0, 0, 18), GOLD, 4.5) + inked(oval(0, 0, 4), GOLD);
  const boards = line(
    repeat(9, (row) => `M30 ${84 + row * 14}H170`),
    LEATHER,
    1.4,
    0.7,
  );
  const pennant = rod('M0 0V-62', WOOD, 3.4) + solid('M-3-62-34-50-3-38z', GOLD, 3);
  return [
    paired(100, place(48, 96, 1, pennant)),
    solid(oval(100, 140, 69), GOLD, 3) + solid(oval(100, 140, 61), '#c98544', 4, boards),
    place(100, 146, 1.08, shaft()) + place(100, 78, 1, wheel),
    place(34, 242, 0.58, TOOLS.cart.whole()) + place(166, 240, 0.58, TOOLS.lamp.whole()),
  ].join('');
}
