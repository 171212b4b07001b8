import { cover, grotto } from '../../art/cover.ts';
import { BONE, GOLD, INK, LEATHER, STEEL } from '../../art/palette.ts';
import { flat, glint, glow, inked, line, oval, paired, place, rod, solid } from '../../art/pen.ts';

const HIDE = '#c2403a';

function sword(): string {
  return [
    solid('M-6 0V-66L0-78 6-66V0z', STEEL, 2.5, line('M0-70V0', INK, 1, 0.4)),
    rod('M0 4V20', LEATHER, 5) + rod('M-14 1H14', GOLD, 4.5),
  ].join('');
}

/** One brute, and more blades than there are killing blows. */
export function cavernsCover(): string {
  const eye =
    glow(104, 58, 15, GOLD) + inked('M95 51 114 60Q98 68 95 51z', '#ffe36a') + flat(oval(105, 59, 1.8, 3), INK);
  return cover(
    grotto('#c98cf0', 4),
    solid('M44 165Q44 92 96 84H144Q196 92 196 165z', '#8f2c38', 9),
    paired(120, solid('M98 46Q62 48 66 8Q78 30 106 30z', BONE) + solid('M92 54 70 54 90 74z', HIDE)),
    solid('M120 24Q152 24 152 60Q162 108 120 110Q78 108 88 60Q88 24 120 24z', HIDE, 6),
    inked('M98 84Q120 76 142 84Q140 101 120 101T98 84z', '#3a0f1e'),
    paired(
      120,
      eye +
        line('M92 47 117 59M113 71 117 73', INK, 3.4) +
        inked('M101 94 98 72 110 97zM112 81 115 89 119 80z', BONE, 1.1),
    ),
    paired(120, place(36, 128, 1, sword(), 26)),
    glint(68, 62, 7),
  );
}
