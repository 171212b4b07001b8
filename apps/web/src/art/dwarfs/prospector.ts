import { BLOOD, FLAME, GOLD, INK, LEATHER, WOOD } from '../palette.ts';
import { flat, inked, line, oval, paired, rod, solid } from '../pen.ts';
import { brows, eyes, nose, type Person, RUDDY, strands } from './anatomy.ts';

const COLOUR = '#939bab';
const HAIR = '#d9a05b';

export const prospector: Person = {
  colour: COLOUR,
  skin: RUDDY,
  girth: 27,
  outfit: () =>
    inked('M42 62H58L56 106H44z', '#b8402f', 0.9) +
    paired(50, inked('M34 62H43L44 84 36 76z', '#656b78', 0.8)) +
    line('M50 84Q40 90 33 83', GOLD, 1.2),
  prop: () =>
    solid('M-4 0Q-18 12-13 21Q0 27 12 21Q16 12 4 0L8-9H-8z', '#c9a06a', 4) +
    line('M-5 12 2 19M2 12-5 19M-3 4-6 9', LEATHER, 1.1),
  features: () =>
    [
      solid('M35 56H65Q66 72 50 76Q34 72 35 56z', HAIR, 3, strands('M45 68 46 73M55 68 54 73')),
      eyes(-0.8, '#6b4a1c') + paired(50, flat('M37 41H47V45.5H37z', RUDDY) + line('M38 45.5H46', INK, 1.3)),
      rod('M54 66Q62 74 70 71', LEATHER, 2) +
        solid('M68 63H77V70Q73 77 68 72z', WOOD, 2) +
        flat(oval(72.5, 63.5, 3.5, 1.3), FLAME),
      paired(
        50,
        solid('M50 53Q38 50 32 57Q26 59 23 51Q18 66 33 68Q46 68 50 60z', HAIR, 2.5, strands('M44 58Q38 64 29 63')),
      ),
      nose(RUDDY, 7) + brows(HAIR, -4),
      solid('M62 28Q66 8 84 5Q82 22 66 30z', BLOOD, 2, strands('M64 28 80 9')),
      solid('M33 32 36 13Q43 9 50 14Q57 9 64 13L67 32z', COLOUR, 4, flat('M30 24H70V33H30z', LEATHER)),
      solid('M10 28Q26 34 50 30Q74 34 90 28Q86 42 68 39Q50 35 32 39Q14 42 10 28z', COLOUR, 2.5),
    ].join(''),
};
