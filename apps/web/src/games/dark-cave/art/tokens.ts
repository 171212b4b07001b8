import { cardIcon, openEye } from '../../../art/gear.ts';
import { GOLD, INK, ROPE, STONE, WOOD } from '../../../art/palette.ts';
import { glint, inked, line, paired, place, rod, solid, star } from '../../../art/pen.ts';
import { coin, nugget } from '../../../art/props.ts';
import { repeat } from '../../../art/scatter.ts';
import { linear, svg } from '../../../art/svg.ts';
import { axe, boot } from './gear.ts';
import { exit, hole, ladder, vein } from './tiles/features.ts';

/** The stars and swirl of a dwarf who cannot move. */
export function daze(): string {
  const spark = (x: number, y: number, size: number): string => place(x, y, size, solid(star(5, 13, 6.5), GOLD, 2), x);
  const swirl = rod(
    'M0 0a5 5 0 0 1 10 0a11 10 0 0 1-22 0a17 16 0 0 1 34 0a24 22 0 0 1-48 0a30 28 0 0 1 22-27',
    '#a9e848',
    6,
  );
  return swirl + spark(29, -28, 1.1) + spark(-33, 24, 0.9) + spark(30, 29, 0.75);
}

function bridge(): string {
  const planks = repeat(7, (index) =>
    place(index * 10.5 - 31.5, 20 - (index - 3) ** 2 * 0.9, 1, solid('M-4-9H4V9H-4z', '#cf8f4c', 2), (3 - index) * 7),
  );
  const post = solid('M-46 14-36 12-33 28-40 42H-46z', STONE) + rod('M-40 16V-24', WOOD, 6);
  return (
    line('M-24-8V8M-8-3V12M8-3V12M24-8V8', ROPE, 2) + planks + paired(0, post) + rod('M-40-19Q0 12 40-19', ROPE, 3.4)
  );
}

function tunnel(): string {
  const courses = line('M-42 12H-26M-36-12-22-4M42 12H26M36-12 22-4M-18-28-12-14M18-28 12-14', INK, 1.6, 0.6);
  return [
    solid('M-43 38V10C-43-40 43-40 43 10V38z', '#75647c', 6, courses),
    inked('M-18 38V6H18V38z', linear([0.3, '#0b060d'], [1, '#c78d4c'])),
    paired(0, solid('M-26 40-23 4H-16L-18 40z', WOOD, 2)) + solid('M-29 0H29V9H-29z', WOOD, 2),
    place(0, -22, 1.6, coin()),
  ].join('');
}

const TOKENS = {
  gold: () => place(-3, -3, 1.05, nugget()) + place(29, 28, 0.4, nugget(), -24) + glint(-33, -30, 10),
  boots: () => boot(),
  axe: () => place(3, 5, 0.9, axe(), 32),
  card: () => place(0, 0, 1, cardIcon(), -8),
  eye: () => place(0, 5, 1, openEye()),
  paralysed: daze,
  exit: () => place(0, 13, 0.94, exit()),
  ladder: () => place(0, 6, 1.05, ladder()),
  hole: () => place(0, 3, 1.1, hole()),
  vein: () => place(0, 7, 1.08, vein()),
  bridge,
  tunnel,
};

export type TokenName = keyof typeof TOKENS;

/** A square with a clear background. */
export function tokenArt(name: TokenName): string {
  return svg(100, 100, place(50, 50, 1, TOKENS[name]()));
}
