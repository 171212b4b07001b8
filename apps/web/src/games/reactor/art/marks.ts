import type { Side } from '@foolsgold/rules/reactor';
import { INK } from '../../../art/palette.ts';
import { clipped, flat, glow, inked, line, oval, place, star } from '../../../art/pen.ts';
import { repeat, scatter } from '../../../art/scatter.ts';
import { radial, radialAt, svg } from '../../../art/svg.ts';
import { FIRE, SIDE_PAINTS, WHITE_HOT } from './paints.ts';
import { hexagon, RADIUS } from './parts.ts';

/** Everything here is drawn around the middle of a square of this size, pointing east. */
export const MARK_SIZE = 120;

function mark(...layers: string[]): string {
  return svg(MARK_SIZE, MARK_SIZE, place(MARK_SIZE / 2, MARK_SIZE / 2, 1, layers.join('')));
}

/** What a Casket stands on: the bright half is its front. The Saboteur's is notched. */
export function baseArt(side: Side): string {
  const colour = SIDE_PAINTS[side];
  return mark(
    inked(side === 'saboteur' ? star(12, 40, 34) : oval(0, 0, 37), '#141a20'),
    line(oval(0, 0, 31), colour, 2, 0.45),
    line('M0-31A31 31 0 0 1 0 31', colour, 7),
    inked('M34-17L57 0L34 17L39 0z', colour, 1.6),
  );
}

export function lampArt(): string {
  return mark(
    flat('M-58 0L58-52V52z', radialAt(-58, 0, 116, 60, [0, WHITE_HOT, 0.9], [0.5, WHITE_HOT, 0.3], [1, WHITE_HOT, 0])),
  );
}

export function lightArt(colour: string): string {
  return mark(glow(0, 0, MARK_SIZE / 2, colour, 1));
}

export type Wash = 'tint' | 'hatch' | 'frame';

/** One hex of an area. Danger is hatched, so that it is not told by colour alone. */
export function washArt(colour: string, wash: Wash): string {
  if (wash === 'frame')
    return mark(flat(hexagon(RADIUS - 7), colour, 0.13), line(hexagon(RADIUS - 7), colour, 2.6, 0.85));
  const hatching = line(
    repeat(9, (index) => `M${index * 21.65 - 130} 50l86.6-100`),
    colour,
    3,
    0.26,
  );
  return mark(
    flat(hexagon(RADIUS), colour, wash === 'tint' ? 0.26 : 0.11),
    wash === 'hatch' ? clipped(hexagon(RADIUS), hatching) : '',
  );
}

/** The east edge of a hex, for the border of an area. */
export function edgeArt(colour: string): string {
  return mark(line('M42-24.5v49', colour, 10, 0.22), line('M42-24.5v49', colour, 3.6));
}

/** One stride of a route. */
export function chevronArt(colour: string): string {
  return mark(inked('M-11-13L11 0L-11 13L-5 0z', colour, 1.5));
}

export function dotArt(colour: string): string {
  return mark(inked(oval(0, 0, 5), colour, 1.2));
}

export function reticleArt(colour: string): string {
  const ring = `${oval(0, 0, 42)}M0-56v22M0 56v-22M-56 0h22M56 0h-22`;
  return mark(line(ring, INK, 8, 0.7), line(ring, colour, 4));
}

export function ringArt(colour: string): string {
  return mark(
    flat(oval(0, 0, 59), radial([0.55, colour, 0], [0.93, colour, 0.55], [0.97, WHITE_HOT, 0.9], [1, colour, 0])),
  );
}

export function sweepArt(colour: string): string {
  return mark(
    repeat(6, (index) => place(0, 0, 1, flat('M0 0H58A58 58 0 0 0 57.1-10z', colour, 0.6 - index * 0.1), -index * 10)),
  );
}

export function boltArt(colour: string): string {
  return mark(
    flat(oval(-6, 0, 52, 14), radial([0, colour], [1, colour, 0])),
    flat('M-50 0L26-5L38 0L26 5z', WHITE_HOT),
  );
}

export function sparkArt(): string {
  return mark(inked(star(9, 54, 22), FIRE, 1.4), place(0, 0, 1, flat(star(9, 32, 13), WHITE_HOT), 20));
}

export function fireballArt(): string {
  const between = scatter(7);
  const billows = (count: number, reach: number, size: number): string =>
    repeat(count, (index) => {
      const angle = (index * 2 * Math.PI) / count;
      return oval(Math.cos(angle) * reach, Math.sin(angle) * reach, size * between(0.8, 1.15));
    });
  return mark(
    inked(billows(9, 36, 18), '#c93a1c', 1),
    flat(billows(8, 25, 17) + oval(0, 0, 24), FIRE),
    flat(billows(6, 13, 13), '#ffe07a'),
    glow(0, 0, 30, '#ffffff', 1),
  );
}

export function nightArt(): string {
  return mark(flat('M-60-60h120v120h-120z', '#04030c'));
}
