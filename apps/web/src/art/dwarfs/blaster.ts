import { BLOOD, BONE, BRASS, FLAME, GOLD, INK, LEATHER, ROPE } from '../palette.ts';
import { flat, glint, glow, inked, line, oval, paired, place, rod, solid } from '../pen.ts';
import { repeat } from '../scatter.ts';
import { brows, eyes, nose, type Person, strands, TAN } from './anatomy.ts';

const COLOUR = '#f5801f';

export const blaster: Person = {
  colour: COLOUR,
  skin: TAN,
  girth: 29,
  outfit: () =>
    line('M66 68 26 100', LEATHER, 7) +
    repeat(3, (index) => place(54 - index * 7, 78 + index * 5, 1, inked('M-2-5H2V5H-2z', BLOOD, 0.8), -38)),
  prop: () =>
    place(
      0,
      0,
      1,
      solid('M-5 8V-22H5V8z', BLOOD, 3, line('M-5-15H5', BONE, 3)) +
        rod('M0-24Q-3-30 2-35', ROPE, 1) +
        glow(2, -37, 12, FLAME, 1) +
        glint(2, -37, 7),
      -8,
    ),
  behind: () =>
    solid('M39 34 32 16 41 20 42 5 50 14 57 3 59 18 69 13 61 34z', COLOUR, 3, strands('M45 30 44 16M55 30 56 14')),
  features: (frown = 16) =>
    [
      paired(
        50,
        solid(
          'M32 44Q33 56 42 57Q39 66 44 74L35 72 33 78 27 69 20 69 23 61 17 55 25 53z',
          COLOUR,
          3,
          strands('M27 58 33 62M31 66 36 68'),
        ),
      ),
      eyes(0, '#7a4a1c') +
        inked('M41 59Q50 62 60 57Q59 67 50 67Q43 67 41 59z', '#fffaf0', 1) +
        flat('M52 61H56V66H52z', GOLD) +
        line('M47 61V66', INK, 0.7),
      nose(TAN, 6.4) + brows('#b8480f', frown),
      rod('M32 36Q50 28 68 36', LEATHER, 3.5),
      paired(50, solid(oval(42, 32, 6), BRASS, 1.5) + inked(oval(42, 32, 3.6), '#9fe3dc', 0.6) + glint(41, 31, 2.5)),
    ].join(''),
};
