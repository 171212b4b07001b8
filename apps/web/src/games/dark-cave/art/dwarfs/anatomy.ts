import { INK } from '../../../../art/palette.ts';
import { clipped, flat, inked, line, oval, paired, place, solid } from '../../../../art/pen.ts';
import { repeat } from '../../../../art/scatter.ts';

/** What sets one dwarf apart. Every drawing is in the figure's frame of 100 by 120, with the nose at 50, 53. */
export interface Person {
  readonly colour: string;
  readonly skin: string;
  /** Half the width of the body. */
  readonly girth: number;
  /** Hair or a hood, behind the head. */
  readonly behind?: () => string;
  /** Eyes, beard, nose and hat. */
  readonly features: () => string;
  /** What the right hand holds, around the origin. */
  readonly prop: () => string;
}

export const FAIR = '#f6bd94';
export const RUDDY = '#ec9f78';
export const TAN = '#cf8d5c';
export const DARK = '#96593a';

/** The eye on the left of the picture. `gaze` moves its pupil sideways. */
export function eye(gaze: number = 0.6): string {
  return (
    inked(oval(42, 46.5, 3.7, 4), '#fffaf0', 0.7) +
    flat(oval(42 + gaze, 47, 2.3, 2.7), INK) +
    flat(oval(41.2 + gaze, 45.9, 0.8), '#fff')
  );
}

export function eyes(gaze: number = 0.6): string {
  return eye(gaze) + place(16, 0, 1, eye(gaze - 0.8));
}

export function lashes(): string {
  return paired(50, line('M45.5 45Q42 41 38 44.5L36 43.5', INK, 1.5));
}

/** Bushy brows: a positive `frown` lowers their inner ends. */
export function brows(colour: string, frown: number): string {
  return paired(50, place(41, 41, 1, inked('M-8 1Q-3-4 6-2L6 1.5Q-1 0-8 1z', colour, 0.9), frown));
}

export function nose(skin: string, size: number): string {
  const bulb = oval(50, 53, size, size * 0.8);
  return (
    inked(bulb, skin, 1) +
    flat(bulb, '#e0483a', 0.28) +
    flat(oval(50 - size * 0.3, 53 - size * 0.3, size * 0.35, size * 0.22), '#fff', 0.6)
  );
}

export function grin(y: number): string {
  const mouth = `M43 ${y}Q50 ${y + 2} 57 ${y}Q55 ${y + 7} 50 ${y + 7}T43 ${y}z`;
  return inked(mouth, '#7a1f24', 0.8) + clipped(mouth, flat(`M42 ${y}H58v3H42z`, '#fffaf0'));
}

export function moustache(colour: string): string {
  return paired(50, solid('M50 54Q42 52 37 57Q33 60 29 57Q31 66 41 64Q48 63 50 58z', colour, 1.5));
}

/** Lines combed into hair. */
export function strands(d: string): string {
  return line(d, INK, 1, 0.35);
}

/** A plait that hangs from the origin. */
export function braid(colour: string, tie: string, knots: number): string {
  const end = knots * 7;
  return [
    solid(`M0 ${end - 2}Q8 ${end + 6} 0 ${end + 13}Q-8 ${end + 6} 0 ${end - 2}z`, colour, 2),
    repeat(knots, (knot) => solid(oval(knot % 2 ? 1 : -1, end - 5 - knot * 7, 5.2, 4.8), colour, 2)),
    inked(`M-3.5 ${end - 1}h7v3h-7z`, tie, 1),
  ].join('');
}
