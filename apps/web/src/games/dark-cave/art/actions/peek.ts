import { BONE, BRASS, INK, ROPE } from '../../../../art/palette.ts';
import { clipped, glint, inked, line, oval, paired, place, solid } from '../../../../art/pen.ts';
import { openEye } from '../gear.ts';
import { cavern } from './scene.ts';

/** An eye at a keyhole. */
export function peek(): string {
  const keyhole = 'M78 140A46 46 0 1 1 122 140L136 200H64z';
  const plate = 'M100 30Q160 34 164 100Q164 128 148 146L160 216H40L52 146Q36 128 36 100Q40 34 100 30z';
  const rivets = paired(100, inked(oval(53, 206, 3) + oval(64, 152, 3) + oval(70, 50, 3), ROPE, 1));
  return [
    cavern('#b98af5', '#3a2266', 1),
    solid(plate, BRASS, 7, rivets),
    inked(keyhole, '#f0b088', 3),
    clipped(
      keyhole,
      place(100, 102, 0.92, openEye()),
      solid('M52 78Q76 50 146 66L140 76 132 70 124 75 114 68 102 73 94 68 80 76 74 73z', BONE, 3),
      line('M76 128Q100 138 126 127', '#a8603f', 2),
      solid(
        'M56 176Q72 150 100 160Q128 148 144 172V204H56z',
        BONE,
        5,
        line('M84 170Q76 180 76 196M102 170V198M118 168Q126 180 124 196', INK, 1.2, 0.35),
      ),
      line(keyhole, INK, 12, 0.3),
    ),
    glint(146, 60, 12),
  ].join('');
}
