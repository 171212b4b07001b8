import { fist } from '../../../../art/dwarfs/anatomy.ts';
import { GOLD, INK, LEATHER, ROPE } from '../../../../art/palette.ts';
import { clipped, flat, glow, inked, line, oval, paired, place, rod, solid } from '../../../../art/pen.ts';
import { nugget } from '../../../../art/props.ts';

const SKIN = '#9cc23c';
const RAGS = '#7a3b52';

/** A grinning pickpocket with a sack of other people's gold, in a square of 120. */
export function goblin(): string {
  const ear = solid(
    'M38 36Q22 22 3 22Q10 34 15 37L20 37 18 42Q26 52 38 52z',
    SKIN,
    2.5,
    flat('M36 42Q24 30 12 27Q22 44 36 48z', '#d9826a'),
  );
  const glare =
    inked('M39 36 54 42Q50 49 44 47T39 36z', '#ffdf52', 1) +
    flat(oval(47, 43, 1.8, 3), INK) +
    line('M37 33 55 41', INK, 2.8);
  const mouth = 'M37 52Q58 64 79 50Q74 69 58 69T37 52z';
  const teeth = 'M37 50 42 61 46 56 50 64 54 58 58 65 62 58 66 63 70 55 74 59 79 48z';
  return [
    place(92, 62, 0.22, nugget()) + place(103, 65, 0.18, nugget(), 50),
    solid(
      'M84 68H108L104 74C122 90 118 110 96 110S72 90 88 74z',
      '#b98d55',
      6,
      inked('M99 90 109 89 110 99 100 100z', LEATHER, 0.6),
    ) + rod('M87 74H105', ROPE, 2),
    paired(58, rod('M51 92 42 100 46 108', SKIN, 6) + solid('M50 106V114H34Q24 113 23 103Q32 110 41 105z', LEATHER, 2)),
    rod('M46 74 30 86 19 78', SKIN, 5.5) + rod('M70 74 82 84 90 76', SKIN, 5.5),
    solid(
      'M44 66H72L77 98 69 94 64 102 57 95 50 102 46 94 39 98z',
      RAGS,
      5,
      line('M38 86H78M62 86 60 93M62 86 66 92', ROPE, 2.2) + line('M47 76 53 81M48 80 52 77', ROPE, 0.8),
    ),
    glow(16, 66, 15, GOLD) +
      place(16, 66, 0.28, nugget()) +
      solid('M22 82Q10 83 5 73Q8 71 12 76H20L25 71Q28 78 22 82z', SKIN, 1.5) +
      place(92, 75, 0.95, fist(SKIN), 180),
    paired(58, ear) + line(oval(94, 49, 3.6), GOLD, 1.8),
    solid('M50 22 46 9 55 15 59 4 63 15 72 10 67 23z', '#3a2a3a', 2),
    solid(
      'M34 40C32 14 84 14 82 40L86 50Q78 68 64 74L58 79 52 74Q38 68 30 50z',
      SKIN,
      4,
      flat(oval(70, 27, 2) + oval(75, 31, 1.3) + oval(44, 26, 1.5), '#6b8f2a'),
    ),
    paired(58, glare),
    inked(mouth, '#5a1424', 1) +
      clipped(mouth, flat(oval(60, 70, 9, 4), '#d9485f'), flat(teeth, '#fff8dc'), flat('M62 58 66 63 70 55z', GOLD)),
    solid('M57 42Q64 48 62 54Q56 58 47 57Q54 51 57 42z', '#b4cf4c', 1.5),
  ].join('');
}
