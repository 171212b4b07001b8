import { BRASS, INK, LIGHT } from '../../../../art/palette.ts';
import { glow, inked, line, oval, place, solid } from '../../../../art/pen.ts';
import { pickaxe } from '../../../../art/props.ts';
import { brows, eyes, grin, moustache, nose, type Person, RUDDY, strands } from './anatomy.ts';

const COLOUR = '#e03d30';
const HAIR = '#6e3f22';

export const miner: Person = {
  colour: COLOUR,
  skin: RUDDY,
  girth: 24,
  prop: () => place(3, 0, 0.8, pickaxe(), -4),
  features: () =>
    [
      solid(
        'M31 46Q34 57 50 56Q66 57 69 46Q77 62 70 78L66 76 62 88 56 85 50 93 44 85 38 88 34 76 30 78Q23 62 31 46z',
        HAIR,
        4,
        strands('M36 66Q36 74 39 81M45 73 46 83M55 73 54 83M64 66Q64 74 61 81'),
      ),
      eyes() + grin(62) + moustache('#8a532c') + nose(RUDDY, 6),
      solid('M29 36C28 8 72 8 71 36z', COLOUR, 5, line('M50 12V34', INK, 7, 0.2)),
      solid('M23 37Q50 27 77 37Q78 41 73 41Q50 35 27 41Q22 41 23 37z', COLOUR, 2),
      brows(HAIR, 4),
      glow(50, 23, 20, LIGHT) + solid(oval(50, 24, 7.5), BRASS, 1.5) + inked(oval(50, 24, 4.6), '#fffbe6', 0.6),
    ].join(''),
};
