import { BONE, GOLD, INK, IRON, STEEL, WOOD } from '../palette.ts';
import { flat, inked, line, oval, paired, place, rod, solid } from '../pen.ts';
import { braid, brows, eye, nose, type Person, strands, TAN } from './anatomy.ts';

const COLOUR = '#17c2ad';
const HAIR = '#4a4054';

export const digger: Person = {
  colour: COLOUR,
  skin: TAN,
  girth: 21,
  outfit: () => line('M20 72H80M20 79H80M20 86H80M20 100H80', BONE, 2.6, 0.85),
  prop: () =>
    rod('M0 24V-34', WOOD, 4) + solid('M-10-32V-48Q-8-58 0-63Q8-58 10-48V-32z', STEEL, 4, line('M0-32V-48', IRON, 2.5)),
  behind: () => solid('M66 32Q78 18 90 22Q86 32 75 35Q88 38 88 50Q74 48 66 38z', COLOUR, 3),
  features: (frown = 14) =>
    [
      paired(50, place(43, 72, 0.9, braid(HAIR, GOLD, 2), 12)),
      solid(
        'M31 47Q36 58 50 55Q64 58 69 47Q73 66 60 76L50 72 40 76Q27 66 31 47z',
        HAIR,
        3,
        strands('M36 62 40 71M64 62 60 71'),
      ),
      inked('M43 63Q51 64 58 60Q55 69 43 63z', '#fffaf0', 0.7),
      eye(1.2, '#6b4a1c') + line('M44 34 69 52', INK, 1.8) + inked('M53 43H64Q64 52 58 52T53 43z', '#2a2028', 0.8),
      nose(TAN, 5.4) + line(oval(29, 56, 3.2), GOLD, 1.8),
      solid(
        'M30 42C26 14 74 14 70 40Q50 31 30 42z',
        COLOUR,
        4,
        flat(oval(40, 29, 1.8) + oval(51, 25, 1.8) + oval(60, 31, 1.8), BONE),
      ),
      brows(HAIR, frown),
    ].join(''),
};
