import { BONE } from '../../../../art/palette.ts';
import { flat, oval, paired, place, solid } from '../../../../art/pen.ts';
import { lantern } from '../../../../art/props.ts';
import { braid, eyes, FAIR, grin, lashes, nose, type Person, strands } from './anatomy.ts';

const COLOUR = '#46ad45';
const HAIR = '#e2661f';

export const scout: Person = {
  colour: COLOUR,
  skin: FAIR,
  girth: 19,
  prop: () => place(-2, 15, 0.72, lantern()),
  behind: () =>
    solid('M25 58C18 34 34 16 46 9Q64-1 82 10L86 22Q76 14 68 19C78 30 80 44 75 58Q68 70 50 70T25 58z', COLOUR, 5) +
    solid(oval(86, 25, 4), BONE, 2),
  features: () =>
    [
      place(32, 56, 0.95, braid(HAIR, COLOUR, 4), 4) + place(68, 56, 0.95, braid(HAIR, COLOUR, 3), 14),
      solid(
        'M29 54C24 20 76 20 71 54Q66 44 57 35Q48 42 36 41Q33 47 29 54z',
        HAIR,
        2.5,
        strands('M54 31Q46 37 36 37M60 32Q66 38 68 45'),
      ),
      eyes(-0.4) + lashes() + grin(58) + nose(FAIR, 3.6),
      paired(50, flat(oval(38, 53, 0.7) + oval(41, 54.5, 0.7) + oval(37.5, 56, 0.7), '#a8502a')),
    ].join(''),
};
