import { INK, LEATHER, WOOD } from '../palette.ts';
import { flat, inked, line, oval, paired, place, solid, star } from '../pen.ts';
import { boulder } from '../rock.ts';
import { repeat, scatter } from '../scatter.ts';
import { streaks } from './effects.ts';

const STONES = [
  [60, 76, 17],
  [146, 66, 13],
  [104, 108, 38],
  [44, 128, 8],
  [160, 124, 10],
  [70, 200, 15],
  [44, 208, 22],
  [128, 204, 13],
  [156, 204, 24],
  [98, 216, 17],
  [84, 50, 6],
] as const;

/** The roof comes down and snaps a pit prop. */
export function rockfall(): string {
  const roll = scatter(6);
  const beam = solid('M0-8H62L56-3 68 0 57 3 63 8H0z', WOOD, 3, line('M6-2H40M20 3H50', LEATHER, 1));
  const dust = repeat(9, (index) => oval(20 + index * 20, 194 + roll(-10, 6), roll(14, 22)));
  return [
    streaks('M92 62V34M108 60V26M124 66V42M54 52V36M64 52V30M146 46V30M160 106V88M44 112V98'),
    inked(dust, '#e8b880', 1.2) + place(0, 8, 1, flat(dust, '#c98a5a', 0.6)),
    paired(100, place(30, 140, 1, beam, 26)),
    place(100, 158, 1, flat(star(7, 22, 9), '#fff3b8')),
    ...STONES.map(([x, y, radius]) => boulder({ x, y }, radius, '#9c8580', roll)),
    line('M108 140 104 126 110 116 103 106M110 116 120 112', INK, 1.8, 0.7),
  ].join('');
}
