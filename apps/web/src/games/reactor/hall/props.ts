import { drawingKey } from '../../../stage/drawing-key.ts';
import type { Point, Size } from '../../../stage/geometry.ts';
import type { Art, Prop } from '../../../stage/prop.ts';
import { lightArt, MARK_SIZE } from '../art/index.ts';

/** From the floor up. Caskets add their row, so that the nearer hides the farther. Nothing else hides one. */
export const LAYERS = {
  floor: 0,
  wall: 10,
  night: 40,
  light: 41,
  area: 42,
  suspect: 42.2,
  border: 42.4,
  base: 43,
  route: 44,
  reactor: 45,
  figure: 50,
  facing: 70,
  effect: 80,
} as const;

/** A drawing as the stage wants it. */
export function artOf<Args extends unknown[]>(
  size: Size | number,
  draw: (...args: Args) => string,
  ...args: Args
): Art {
  const frame = typeof size === 'number' ? { width: size, height: size } : size;
  return { ...frame, key: drawingKey(draw, args), svg: () => draw(...args) };
}

export function markOf<Args extends unknown[]>(draw: (...args: Args) => string, ...args: Args): Art {
  return artOf(MARK_SIZE, draw, ...args);
}

export function light(key: string, at: Point, colour: string, radius: number, alpha: number): Prop {
  return {
    key,
    ...at,
    art: markOf(lightArt, colour),
    layer: LAYERS.light,
    glows: true,
    scale: (2 * radius) / MARK_SIZE,
    alpha,
  };
}
