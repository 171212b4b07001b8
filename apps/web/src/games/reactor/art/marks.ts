import { INK } from '../../../art/palette.ts';
import { clipped, flat, glow, inked, line, oval, place, star } from '../../../art/pen.ts';
import { repeat, scatter } from '../../../art/scatter.ts';
import { radial, radialAt, svg } from '../../../art/svg.ts';
import { FIRE, type Livery, LIVERY_PAINTS, WHITE_HOT } from './paints.ts';
import { hexagon, RADIUS } from './parts.ts';

/** Everything here is drawn around the middle of a square of this size, pointing east. */
export const MARK_SIZE = 120;

function mark(...layers: string[]): string {
  return svg(MARK_SIZE, MARK_SIZE, place(MARK_SIZE / 2, MARK_SIZE / 2, 1, layers.join('')));
}

/** What a Casket stands on. A saboteur's is notched. */
export function baseArt(livery: Livery): string {
  const colour = LIVERY_PAINTS[livery];
  return mark(
    inked(livery === 'defender' ? oval(0, 0, 39) : star(12, 43, 35), colour),
    flat(oval(0, 0, 27), '#141a20'),
  );
}

/** The way that a Casket faces. It lies on the rim of the hex, over the Casket. */
export function facingArt(livery: Livery): string {
  const arrow = 'M29-20L55 0L29 20L35 0z';
  return mark(line(arrow, INK, 11), line(arrow, LIVERY_PAINTS[livery], 5), flat(arrow, '#ffffff'));
}

/** A hex on which a hidden Casket can still be. */
export function suspectArt(): string {
  const query = 'M-9-9Q-9-19 0-19T9-10Q9-4 3-1T0 7M0 18v.1';
  return mark(flat(hexagon(RADIUS - 9), '#5a2fc4', 0.85), line(query, '#f1e6ff', 7));
}

export function lampArt(): string {
  return mark(
    flat('M-58 0L58-52V52z', radialAt(-58, 0, 116, 60, [0, WHITE_HOT, 0.9], [0.5, WHITE_HOT, 0.3], [1, WHITE_HOT, 0])),
  );
}

export function lightArt(colour: string): string {
  return mark(glow(0, 0, MARK_SIZE / 2, colour, 1));
}

export type Wash = 'tint' | 'hatch' | 'frame' | 'none';

/** One hex of an area. Danger is hatched, so that it is not told by colour alone. */
export function washArt(colour: string, wash: Exclude<Wash, 'none'>): string {
  if (wash === 'frame') return mark(flat(hexagon(RADIUS - 7), colour, 0.2), line(hexagon(RADIUS - 7), colour, 4, 0.9));
  const hatching = line(
    repeat(9, (index) => `M${index * 21.65 - 130} 50l86.6-100`),
    colour,
    4,
    0.5,
  );
  return mark(
    flat(hexagon(RADIUS), colour, wash === 'tint' ? 0.24 : 0.2),
    wash === 'hatch' ? clipped(hexagon(RADIUS), hatching) : '',
  );
}

/** The east edge of a hex, for the border of an area. */
export function edgeArt(colour: string): string {
  return mark(line('M41-24v48', INK, 10, 0.4), line('M41-24v48', colour, 5.5));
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
