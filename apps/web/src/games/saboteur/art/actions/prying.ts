import { brows, eyes, FAIR, fist, moustache, nose, TAN } from '../../../../art/dwarfs/anatomy.ts';
import { BLOOD, BONE, GOLD, INK, LEATHER } from '../../../../art/palette.ts';
import { clipped, flat, glint, inked, line, oval, place, rod, solid, star } from '../../../../art/pen.ts';
import { query, stranger } from '../backs.ts';
import { spadeBeard } from '../../../../art/dwarfs/faces.ts';
import { gallery } from './gallery.ts';
import { cap, topHat, turningArrow } from './props.ts';

/** A chart of the ways to the three goals, with one of them marked. */
export function chart(): string {
  const sheet = 'M-64-62Q-30-70 0-63T64-64L60-20 66-12 61-4 64 64Q30 70 0 63T-64 64L-60 24-66 16-61 8z';
  const marks = [
    flat('M-22-70H20V70H-22z', LEATHER, 0.12),
    line('M-44 2Q-26 22-14 0T22 2M-12-2Q-14-40 22-38M-22 10Q-14 46 22 42', LEATHER, 3.4).replace(
      '/>',
      ' stroke-dasharray="1 7"/>',
    ),
    inked(oval(-46, 0, 6), BLOOD, 1),
    place(40, -38, 0.4, query(LEATHER)) + place(40, 42, 0.4, query(LEATHER)) + line('M31-7 49 11M49-7 31 11', BLOOD, 6),
    line(oval(40, 2, 21, 20), BLOOD, 3),
    place(-40, -40, 1, flat(star(4, 17, 4.5), LEATHER) + line(oval(0, 0, 9), LEATHER, 1.2)),
    line('M-52 50-44 36-36 50M-40 43-34 34-25 50', LEATHER, 1.6),
  ];
  const scroll = (y: number): string => rod(`M-66 ${y}H66`, BONE, 11);
  return (
    gallery('#ffe9b0', '#8a5a1c') +
    place(100, 130, 1.04, solid(sheet, '#f0d9a0', 5, marks.join('')) + scroll(-64) + scroll(65), -7)
  );
}

/** A glass shows the face of a dwarf who is otherwise a shadow. */
export function inspection(): string {
  const lens = oval(112, 118, 43);
  const face = [
    flat('M0 0H100V100H0z', FAIR) + spadeBeard('#94562a') + eyes(-1.6, '#3f8f4a') + moustache('#b87238'),
    nose(FAIR, 6) + place(50, 35, 0.6, cap('#e8801c', LEATHER)) + brows('#94562a', -18),
  ].join('');
  return [
    gallery('#e6f6ff', '#3f74b8'),
    solid('M26 232Q30 176 84 170Q130 176 134 232z', '#2b1d36', 4) + place(84, 128, 1.3, stranger()),
    rod('M136 158 164 208', BLOOD, 12) +
      line(lens, INK, 14) +
      clipped(
        lens,
        place(-18, -8, 2.6, face),
        flat(lens, '#bfeaff', 0.2),
        line('M80 112Q84 92 104 86', '#fff', 4, 0.8),
      ),
    line(lens, '#eef3f8', 8) + place(158, 196, 2, fist(TAN), 150) + glint(142, 86, 12),
  ].join('');
}

/** One hat comes off and another goes on. */
export function changeOfHats(): string {
  return [
    gallery('#ffd0ee', '#6b2460'),
    place(74, 110, 1.1, cap('#e8801c', LEATHER), -12) + place(124, 202, 1.04, topHat(GOLD), 10),
    place(146, 108, 0.8, turningArrow(), 66) + place(52, 164, 0.74, turningArrow(), 246),
    glint(102, 128, 9),
  ].join('');
}
