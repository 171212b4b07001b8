import { BRASS, FLAME, GOLD, INK, IRON, LIGHT, STEEL, WOOD } from './palette.ts';
import { flat, glint, glow, inked, line, oval, rod, solid } from './pen.ts';
import { radial } from './svg.ts';

/** A lit lantern, 24 wide and 42 high, with its flame at the origin. */
export function lantern(): string {
  return [
    glow(0, 0, 30, FLAME),
    line(oval(0, -19, 4.5), INK, 4.4),
    line(oval(0, -19, 4.5), BRASS, 1.6),
    inked('M-8-9H8L10 2 7 12H-7L-10 2z', radial([0.2, '#fffbe6'], [0.7, '#ffd45e'], [1, FLAME])),
    flat('M0-5Q6 4 0 8Q-6 4 0-5z', '#f2701d'),
    line('M-5-9-6 2-4 12M5-9 6 2 4 12', '#7a4516', 1),
    solid('M-11-8-5-16H5L11-8zM-8 12H8L10 16H-10z', BRASS, 2),
  ].join('');
}

/** A cut lump of gold, 80 wide, around the origin. */
export function nugget(): string {
  return [
    inked('M-38 6-28-18-8-31 18-28 35-10 39 13 22 30-20 31z', '#f0a01c', 3.4),
    flat('M-28-18-8-31 18-28 12-8-14-3z', '#ffec8f'),
    flat('M-38 6-28-18-14-3-19 15zM-14-3 12-8 17 12-2 21-19 15z', GOLD),
    flat('M-14-3 12-8-19 15z', '#ffd95a'),
    flat('M17 12 39 13 22 30-20 31-2 21z', '#b96613'),
    flat('M35-10 39 13 17 12zM-38 6-19 15-20 31z', '#d98416'),
    line('M-19 15-14-3 12-8 18-28M-14-3-27-17', '#fffbe6', 1.6, 0.8),
    glint(14, -12, 15),
  ].join('');
}

/** A pickaxe, 80 long, held at the origin. */
export function pickaxe(): string {
  return [
    rod('M0 22V-54', WOOD, 4.5),
    solid('M-22-40Q0-66 22-40Q0-51-22-40z', STEEL, 2),
    solid('M-4-56H4V-43H-4z', IRON, 2),
    flat(oval(0, -50, 1.2), LIGHT),
  ].join('');
}

/** A coin of radius 13 around the origin: a price, where a nugget is a prize. */
export function coin(): string {
  const stamp = line(oval(0, 0, 9.5), '#c9781a', 1.4) + flat('M0-6.5 4.5 0 0 6.5-4.5 0z', '#c9781a');
  return solid(oval(0, 0, 13), GOLD, 2.5, stamp) + glint(-8, -9, 6);
}
