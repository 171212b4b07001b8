import { GOLD } from '../../../../art/palette.ts';
import { place, rod, solid } from '../../../../art/pen.ts';
import { repeat } from '../../../../art/scatter.ts';
import { cardIcon } from '../backs.ts';
import { cavern } from './scene.ts';

/** Two hands of cards change places. */
export function swap(): string {
  const hand = (back: string, sleeve: string, skin: string): string =>
    [
      rod('M-2 14-34 44', sleeve, 22),
      repeat(3, (index) => place(0, 10, 0.62, place(0, -42, 1, cardIcon(back)), index * 24 - 16)),
      solid('M-16 10Q-14-2-4 0L4-10Q11-12 10-4L8 2Q18 6 12 18Q0 30-12 22z', skin, 3),
    ].join('');
  const arrow = solid('M-68-14C-72-48-52-72-22-72L-24-84 4-65-20-44-21-56C-44-56-60-42-68-14z', GOLD, 3);
  const half = (back: string, sleeve: string, skin: string): string =>
    arrow + place(-44, 54, 1, hand(back, sleeve, skin));
  return [
    cavern('#7fe0cf', '#14505c', 3),
    place(100, 122, 1, half('#b8402f', '#46ad45', '#f6bd94')),
    place(100, 122, 1, half('#6a43a8', '#f5801f', '#b87548'), 180),
  ].join('');
}
