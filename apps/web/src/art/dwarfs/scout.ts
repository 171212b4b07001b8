import { BONE, BRASS, LEATHER } from '../palette.ts';
import { flat, inked, line, oval, paired, place, solid } from '../pen.ts';
import { lantern } from '../props.ts';
import { braid, eyes, FAIR, lashes, type Person, smallNose, smile, strands } from './anatomy.ts';

const COLOUR = '#46ad45';
const HAIR = '#e2661f';

export const scout: Person = {
  colour: COLOUR,
  skin: FAIR,
  girth: 19,
  outfit: () =>
    inked('M26 62H74V74L64 80 57 76 50 83 43 76 36 80 26 74z', '#2f8038', 0.9) +
    line('M62 76 36 100', LEATHER, 3.5) +
    inked(oval(50, 73, 2.6), BRASS, 0.8),
  prop: () => place(1, 16, 0.62, lantern()),
  behind: () =>
    solid('M25 58C18 34 34 16 46 9Q64-1 82 10L86 22Q76 14 68 19C78 30 80 44 75 58Q68 70 50 70T25 58z', COLOUR, 5) +
    solid(oval(86, 25, 4), BONE, 2),
  features: () =>
    [
      place(32, 56, 0.95, braid(HAIR, COLOUR, 4), 4) + place(68, 56, 0.95, braid(HAIR, COLOUR, 3), 14),
      solid(
        'M29 56C22 18 78 18 71 56Q68 42 57 33Q48 39 36 38Q33 47 29 56z',
        HAIR,
        2.5,
        strands('M54 30Q46 35 37 34M60 32Q66 38 68 45'),
      ),
      eyes(-0.6, '#3f8f4a') + lashes('#a8420f') + smile() + smallNose(),
      paired(50, flat(oval(38, 53, 0.7) + oval(41, 54.5, 0.7) + oval(37.5, 56, 0.7), '#a8502a')),
    ].join(''),
};
