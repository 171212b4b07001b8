import { cardIcon } from '../gear.ts';
import { GOLD } from '../palette.ts';
import { flat, glint, place, solid, star } from '../pen.ts';
import { repeat } from '../scatter.ts';

/** Two hands of cards change places. */
export function swap(): string {
  const fan = (back: string): string =>
    repeat(3, (index) => place(0, 34, 0.74, place(0, -48, 1, cardIcon(back)), index * 21 - 21));
  const arrow = place(0, 0, 1, solid('M-74 6C-82-40-56-70-26-72L-29-88 6-64-22-36-24-52C-48-50-68-30-74 6z', GOLD, 4));
  return [
    place(100, 124, 1, flat(star(12, 120, 26), '#fff', 0.13)),
    place(130, 88, 1, fan('#7a4cc4'), 14),
    place(70, 162, 1, fan('#cf4530'), -12),
    place(98, 120, 0.92, arrow) + place(102, 130, 0.92, arrow, 180),
    glint(104, 122, 9),
  ].join('');
}
