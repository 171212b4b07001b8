import { brows, eyes, FAIR, moustache, nose } from '../../../../art/dwarfs/anatomy.ts';
import { BLOOD, BONE, BRASS, GOLD, INK, LEATHER } from '../../../../art/palette.ts';
import { clipped, flat, glint, inked, line, oval, place, rod, solid, star } from '../../../../art/pen.ts';
import { nugget } from '../../../../art/props.ts';
import { stranger } from '../backs.ts';
import { spadeBeard } from '../dwarfs/faces.ts';
import { dullStone } from '../treasure.ts';
import { gallery } from './gallery.ts';
import { cap, topHat, turningArrow } from './props.ts';

/** A chart on which one of three ways leads to gold. */
export function chart(): string {
  const sheet = 'M-64-62Q-30-70 0-63T64-64L60-20 66-12 61-4 64 64Q30 70 0 63T-64 64L-60 24-66 16-61 8z';
  const marks = [
    flat('M-22-70H20V70H-22z', LEATHER, 0.12),
    line('M-44 2Q-26 22-14 0T22 2M-12-2Q-14-40 22-38M-22 10Q-14 46 22 42', LEATHER, 3.4).replace(
      '/>',
      ' stroke-dasharray="1 7"/>',
    ),
    inked(oval(-46, 0, 6), BLOOD, 1),
    place(40, -38, 0.3, dullStone()) + place(40, 42, 0.3, dullStone()) + place(40, 2, 0.38, nugget()),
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
  const lens = oval(108, 130, 43);
  const face = [
    flat('M0 0H100V100H0z', FAIR) + spadeBeard('#94562a') + eyes(-1.6, '#3f8f4a') + moustache('#b87238'),
    nose(FAIR, 6) + place(50, 35, 0.6, cap('#e8801c', LEATHER)) + brows('#94562a', -18),
  ].join('');
  return [
    gallery('#c8e8ff', '#27457a'),
    solid('M24 232Q28 172 92 166Q156 172 160 232z', '#2b1d36', 4) + place(92, 124, 1.36, stranger()),
    rod('M141 163 166 196', LEATHER, 11) + line(lens, INK, 14) + clipped(lens, place(-12, 14, 2.4, face)),
    line(lens, BRASS, 7) + glint(136, 98, 11),
  ].join('');
}

/** One hat comes off and another goes on. */
export function changeOfHats(): string {
  return [
    gallery('#ffd0ee', '#6b2460'),
    place(74, 110, 1.1, cap('#e8801c', LEATHER), -12) + place(122, 204, 1.08, topHat(GOLD), 10),
    place(146, 108, 0.8, turningArrow(), 66) + place(52, 160, 0.8, turningArrow(), 246),
    glint(102, 128, 9),
  ].join('');
}
