import { type Cell, pointOf } from '@foolsgold/rules/tunnels';
import type { Size } from '../../../stage/geometry.ts';
import type { Art } from '../../../stage/prop.ts';

export const LAYERS = { rock: 0, card: 1, ghost: 2, light: 3, floor: 4, figure: 10, sign: 20, effect: 30 } as const;

export const square = (side: number): Size => ({ width: side, height: side });

export function art(key: string, size: Size, svg: () => string): Art {
  return { key, ...size, svg };
}

/** A drawing around the origin. */
export function mark(key: string, size: Size, body: string): Art {
  const viewBox = `${-size.width / 2} ${-size.height / 2} ${size.width} ${size.height}`;
  return art(key, size, () => `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${viewBox}">${body}</svg>`);
}

export function halo(key: string, side: number, colour: string): Art {
  const stops = [1, 0.62, 0.26, 0.07, 0].map(
    (opacity, index) => `<stop offset="${index / 4}" stop-color="${colour}" stop-opacity="${opacity}"/>`,
  );
  const gradient = `<radialGradient id="g">${stops.join('')}</radialGradient>`;
  return mark(key, square(side), `${gradient}<circle r="${side / 2}" fill="url(#g)"/>`);
}

/** A card's rock depends on its cell alone, so that it looks the same to everyone and after a reload. */
export function seedOf(cell: Cell): number {
  const { x, y } = pointOf(cell);
  return Math.abs(x * 37 + y * 101 + 5003);
}

export const DUST: Art = halo('dust', 130, '#c9ab84');
export const SPARK: Art = mark(
  'spark',
  square(60),
  '<path d="M0-29Q3-3 29 0 3 3 0 29-3 3-29 0-3-3 0-29" fill="#fff3c4"/>',
);
