import { INK } from '../../../art/palette.ts';
import { clipped, flat, inked, line, oval, place } from '../../../art/pen.ts';
import { repeat } from '../../../art/scatter.ts';
import { round } from '../../../art/svg.ts';
import { CHROME, FIRE, HAZARD, WHITE_HOT } from './paints.ts';

/** From a hex's centre to its corners, in world units. */
export const RADIUS = 50;

export function cornerOf(index: number, radius: number): { x: number; y: number } {
  const angle = (index * Math.PI) / 3;
  return { x: round(Math.sin(angle) * radius), y: round(-Math.cos(angle) * radius) };
}

/** Path data for a pointy-top hexagon. */
export function hexagon(radius: number, x = 0, y = 0): string {
  const corner = (index: number): string => {
    const point = cornerOf(index, radius);
    return `${index ? 'L' : 'M'}${round(x + point.x)} ${round(y + point.y)}`;
  };
  return `${repeat(6, corner)}z`;
}

/** Path data for a box with rounded corners. */
export function slab(x: number, y: number, width: number, height: number, r = 2): string {
  const [w, h] = [round(width - 2 * r), round(height - 2 * r)];
  return `M${round(x + r)} ${round(y)}h${w}q${r} 0 ${r} ${r}v${h}q0 ${r} ${-r} ${r}h${-w}q${-r} 0 ${-r} ${-r}v${-h}q0 ${-r} ${r} ${-r}z`;
}

export function rivet(x: number, y: number, size = 1.8, colour: string = CHROME): string {
  return flat(oval(x + 0.5, y + 0.7, size + 0.4), INK, 0.6) + flat(oval(x, y, size), colour);
}

export function joint(x: number, y: number, size: number, colour: string): string {
  return inked(oval(x, y, size), colour, 1.2) + flat(oval(x, y, size * 0.4), INK, 0.7);
}

/** Warning stripes inside a shape that lies near the origin. */
export function striped(d: string, colour: string = HAZARD): string {
  const stripes = repeat(22, (index) => `M${index * 16 - 230} 100l140-200h8l-140 200z`);
  return flat(d, colour) + clipped(d, flat(stripes, INK, 0.88));
}

export function flame(x: number, y: number, scale: number, outer: string = FIRE, inner: string = WHITE_HOT): string {
  const tongue = 'M0 0C-13-1-16-13-9-23C-8-18-5-16-4-16C-7-26-2-34 4-40C3-30 14-25 14-12C14-5 8 0 0 0z';
  return place(x, y, scale, inked(tongue, outer, 1) + place(0, -1, 0.52, flat(tongue, inner)));
}

const DIGITS = [
  'M-3-6L1-9V9M-4 9h10',
  'M-5-5Q-4-9 0-9Q5-9 5-4Q5-1-5 9H6',
  'M-5-9H5L-1-2Q6-2 6 3Q6 9 0 9Q-4 9-5 6',
  'M3 9V-9L-6 4H7',
  'M5-9H-4L-5-1Q6-5 6 3Q6 9 0 9Q-4 9-5 6',
];

/** A stencilled number from 1 to 5, around the origin. */
export function digit(number: number, colour: string): string {
  return line(DIGITS[number - 1] ?? '', colour, 3.6);
}

/** A bundle of sticks with a timer, around the origin. */
export function bomb(): string {
  const stick = (y: number): string =>
    inked(slab(-22, y, 44, 10, 4), '#d8402f', 1.2) + line(`M-18 ${y + 3}h36`, '#ff9c7d', 1.6);
  return [
    line('M18-12Q30-26 12-25T4-12', INK, 4) + line('M18-12Q30-26 12-25T4-12', HAZARD, 1.8),
    stick(-15) + stick(-5) + stick(5),
    inked(slab(-16, -16, 5, 32, 1) + slab(11, -16, 5, 32, 1), '#30262b', 0.8),
    inked(oval(0, 0, 10), '#f5ead0', 1.4),
    line('M0-6V0L4 3', INK, 1.8),
  ].join('');
}
