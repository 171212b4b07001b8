import { during, easeOut } from '../../../stage/clock.ts';
import { mix, type Point } from '../../../stage/geometry.ts';
import type { Art, Motion } from '../../../stage/prop.ts';
import { type Extra, extra } from '../../tunnels/show/effects.ts';
import { drawings } from './drawings.ts';

/** A thing leaves a dwarf: it is tossed up and away. */
export function tossed(art: Art, at: Point, scale: number, side = 1): Extra {
  const motion: Motion = (t) => ({
    x: 90 * side * t,
    y: -60 - 90 * easeOut(t),
    rotation: 0.7 * side * t,
    alpha: Math.min(t * 6, 1 - during(t, 0.65, 1)),
  });
  return extra(`tossed ${side}`, art, at, motion, scale);
}

export function chop(at: Point): Extra {
  const motion: Motion = (t) => ({
    x: -30,
    y: -40,
    rotation: mix(-1.3, 1.1, during(t, 0.15, 0.45) ** 2),
    alpha: Math.min(t * 8, 1 - during(t, 0.7, 1)),
  });
  return extra('axe', drawings.token('axe'), at, motion, 2);
}
