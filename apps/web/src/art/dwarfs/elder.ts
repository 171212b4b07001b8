import { BRASS, GOLD, WOOD } from '../palette.ts';
import { flat, glint, glow, line, oval, paired, rod, solid } from '../pen.ts';
import { brows, eyes, FAIR, moustache, nose, type Person, strands } from './anatomy.ts';

const COLOUR = '#9457dc';
const HAIR = '#eeeaf0';

export const elder: Person = {
  colour: COLOUR,
  skin: FAIR,
  girth: 20,
  outfit: () => line('M20 101Q50 107 80 101', GOLD, 4) + glint(35, 80, 3),
  prop: () =>
    rod('M1 28-2-10 1-26-3-42', WOOD, 4) +
    glow(-3, -50, 14, '#e3b8ff') +
    solid('M-3-62 4-50-3-40-10-50z', '#dcb0ff', 3),
  features: () =>
    [
      solid(
        'M31 44Q34 57 50 56Q66 57 69 44C76 66 62 80 58 92Q55 102 61 108Q44 108 41 92C38 80 24 66 31 44z',
        HAIR,
        4,
        strands('M38 66Q44 80 47 96M50 68V88M61 66Q57 76 54 84'),
      ),
      eyes(0.2, '#6a7fa8') +
        paired(50, flat(oval(42, 47.5, 6), '#dff6ff', 0.25) + line(oval(42, 47.5, 6), '#7a4516', 1.3)),
      moustache('#fff') + nose(FAIR, 5.4),
      solid(
        'M32 34Q42 20 42 10Q40 2 29 8Q34-1 46 3Q58 8 68 34z',
        COLOUR,
        4,
        flat('M30 26H70V36H30z', BRASS) + glint(51, 18, 4),
      ),
      solid('M20 39Q30 30 50 30T80 39Q70 41 50 37Q30 41 20 39z', COLOUR, 2),
      brows(HAIR, -14),
    ].join(''),
};
