import { type Cell, pointOf } from '@foolsgold/rules/tunnels';
import { flat, oval, place } from '../../../art/pen.ts';
import { radial, type Stop, svg } from '../../../art/svg.ts';
import type { Size } from '../../../stage/geometry.ts';
import type { Art } from '../../../stage/prop.ts';

export const LAYERS = { rock: 0, card: 1, ghost: 2, light: 3, floor: 4, figure: 10, sign: 20, effect: 30 } as const;

export const square = (side: number): Size => ({ width: side, height: side });

export function art(key: string, size: Size, draw: () => string): Art {
  return { key, ...size, svg: draw };
}

/** A drawing around the origin. */
export function mark(key: string, size: Size, body: string): Art {
  return art(key, size, () => svg(size.width, size.height, place(size.width / 2, size.height / 2, 1, body)));
}

export function halo(key: string, side: number, colour: string): Art {
  const stops = [1, 0.62, 0.26, 0.07, 0].map((opacity, index): Stop => [index / 4, colour, opacity]);
  return mark(key, square(side), flat(oval(0, 0, side / 2), radial(...stops)));
}

/** A card's rock depends on its cell alone, so that it looks the same to everyone and after a reload. */
export function seedOf(cell: Cell): number {
  const { x, y } = pointOf(cell);
  return Math.abs(x * 37 + y * 101 + 5003);
}

export const DUST: Art = halo('dust', 130, '#c9ab84');
export const SPARK: Art = mark('spark', square(60), flat('M0-29Q3-3 29 0 3 3 0 29-3 3-29 0-3-3 0-29', '#fff3c4'));
