import { BONE, INK, IRON, STEEL, WOOD } from '../../../../art/palette.ts';
import { flat, inked, line, oval, paired, place, rod, solid } from '../../../../art/pen.ts';
import { repeat } from '../../../../art/scatter.ts';
import { braid, eyes, FAIR, lashes, nose, type Person, strands } from './anatomy.ts';

const COLOUR = '#f777b5';
const HAIR = '#f3dca0';

export const smith: Person = {
  colour: COLOUR,
  skin: FAIR,
  girth: 26,
  prop: () =>
    rod('M0 18V-24', WOOD, 4.5) + solid('M-12-37H11V-21H-12z', STEEL, 3.5, line('M-7-37V-21M6-37V-21', IRON, 1.5)),
  behind: () => solid('M30 36H70Q78 56 72 68H28Q22 56 30 36z', HAIR),
  features: () =>
    [
      place(35, 62, 1.2, braid(HAIR, COLOUR, 3), -14),
      paired(50, solid('M50 36Q42 42 35 42L31 54Q27 44 31 35z', HAIR, 2, strands('M44 38 33 40'))),
      eyes() + lashes() + nose(FAIR, 4.2),
      inked('M44 59.5Q50 60.5 57 58Q52 66 44 59.5z', '#cf3557', 0.6),
      paired(50, solid('M33 33C16 32 11 18 18 5Q21 20 37 22z', BONE, 3, strands('M18 24 23 19M25 30 28 22'))),
      solid('M30 35C30 10 70 10 70 35z', COLOUR, 5, line('M50 14V34', STEEL, 5)),
      solid(
        'M28 32Q50 27 72 32V38Q50 33 28 38z',
        STEEL,
        1.5,
        repeat(5, (index) => flat(oval(34 + index * 8, 33.5, 0.9), INK)),
      ),
    ].join(''),
};
