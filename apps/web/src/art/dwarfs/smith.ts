import { BONE, INK, IRON, ROPE, STEEL, WOOD } from '../palette.ts';
import { flat, inked, line, oval, paired, place, rod, solid } from '../pen.ts';
import { repeat } from '../scatter.ts';
import { braid, eyes, FAIR, lashes, type Person, smallNose, strands } from './anatomy.ts';

const COLOUR = '#f777b5';
const HAIR = '#f5d27a';

export const smith: Person = {
  colour: COLOUR,
  skin: FAIR,
  girth: 26,
  outfit: () =>
    inked('M42 74H58L63 106H37z', '#b8467e', 0.9) +
    line('M44 77H56M40 101H60', ROPE, 0.8, 0.7) +
    paired(50, solid('M20 62H37Q38 74 22 78z', STEEL, 2)),
  prop: () =>
    rod('M0 18V-24', WOOD, 4.5) + solid('M-12-37H11V-21H-12z', STEEL, 3.5, line('M-7-37V-21M6-37V-21', IRON, 1.5)),
  behind: () => solid('M30 36H70Q78 56 72 68H28Q22 56 30 36z', HAIR),
  features: () =>
    [
      place(32, 60, 1.15, braid(HAIR, COLOUR, 3), -8),
      paired(50, solid('M42 35Q35 39 34 46L31 58Q26 46 31 35z', HAIR, 2)),
      eyes(0.8, '#3f86b8') + lashes('#a8763a') + smallNose(),
      flat('M45 59.5Q51 60 56 58Q52 65.5 45 59.5z', '#d9485f') + line('M44 59Q51 61.5 57 57.5', INK, 1.1),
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
