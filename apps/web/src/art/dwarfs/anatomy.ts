import { INK } from '../palette.ts';
import { clipped, flat, inked, line, oval, paired, place, solid } from '../pen.ts';
import { repeat } from '../scatter.ts';
import { linear } from '../svg.ts';

/** What sets one dwarf apart. Every drawing is in the figure's frame of 100 by 120, with the nose at 50, 53. */
export interface Bust {
  readonly colour: string;
  readonly skin: string;
  /** Half the width of the body. */
  readonly girth: number;
  /** What is worn over the tunic, under the belt. It is cut to fit. */
  readonly outfit: () => string;
  /** Hair or a hood, behind the head. */
  readonly behind?: () => string;
  /** Eyes, beard, nose and hat. A dwarf who scowls can be given another `frown`. */
  readonly features: (frown?: number) => string;
}

/** A dwarf who can also be drawn whole. */
export interface Person extends Bust {
  /** What the right hand holds, around the origin. */
  readonly prop: () => string;
}

export const BLUSH = '#e0483a';
export const FAIR = '#f6bd94';
export const RUDDY = '#ec9f78';
export const TAN = '#cf8d5c';
export const DARK = '#a3653f';

/** The eye on the left of the picture. `gaze` moves its pupil sideways. */
export function eye(gaze: number, iris: string): string {
  const white = 'M38 47.5Q38.5 43 42 43T46 47.5Q45.5 50.2 42 50.2T38 47.5z';
  const pupil = flat(oval(42 + gaze, 46.5, 2.8, 3.2), iris) + flat(oval(42 + gaze, 46.5, 1.7, 2.1), INK);
  const lid = line('M38 47.5Q38.5 43 42 43T46 47.5', INK, 1.4);
  return inked(white, '#fffaf0', 0.4) + clipped(white, pupil) + lid + flat(oval(41.1 + gaze, 45.4, 0.9), '#fff');
}

export function eyes(gaze: number, iris: string): string {
  return eye(gaze + 0.4, iris) + place(16, 0, 1, eye(gaze - 0.4, iris));
}

/** Lashes and fine brows. */
export function lashes(brow: string): string {
  return paired(50, line('M39 45 36.5 43.8M38.2 46.5 36 46', INK, 1.1) + line('M38 40.6Q42 38.6 45.5 40.4', brow, 1.3));
}

/** Bushy brows: a positive `frown` lowers their inner ends. */
export function brows(colour: string, frown: number): string {
  return paired(50, place(41, 41, 1, inked('M-8 1Q-3-4 6-2L6 1.5Q-1 0-8 1z', colour, 0.9), frown));
}

export function nose(skin: string, size: number): string {
  const bulb = oval(50, 53, size, size * 0.8);
  const shine = flat(oval(50 - size * 0.3, 53 - size * 0.3, size * 0.35, size * 0.22), '#fff', 0.5);
  return inked(bulb, skin, 1) + flat(bulb, linear([0, BLUSH, 0.05], [1, BLUSH, 0.45])) + shine;
}

export function smallNose(): string {
  return (
    flat(oval(50, 52.5, 3.4, 2.6), BLUSH, 0.22) +
    line('M46.8 53.4Q50 56.4 53.2 53.4', INK, 1.1, 0.8) +
    flat(oval(49, 51.4, 1.3, 0.8), '#fff', 0.45)
  );
}

export function smile(): string {
  const lips = 'M44 58.5Q50 60 56.5 58Q54.5 63.5 50 63.5T44 58.5z';
  return inked(lips, '#9c2f3a', 0.6) + clipped(lips, flat('M43 57H57V60Q50 62.5 43 60z', '#fffaf0'));
}

/** A closed hand around the origin. */
export function fist(skin: string): string {
  const fingers = line('M-5.5-1.6H-1M-5.5 1.8H-1', INK, 0.9, 0.7) + line('M0-5Q3.5-2 1 0', INK, 0.9, 0.7);
  return solid('M-5-4Q0-6.5 4.5-4.5Q7 0 4.5 4.5Q0 6.5-4.5 4.5Q-6.5 0-5-4z', skin, 1.6) + fingers;
}

export function grin(y: number): string {
  const mouth = `M43 ${y}Q50 ${y + 2} 57 ${y}Q55 ${y + 7} 50 ${y + 7}T43 ${y}z`;
  return inked(mouth, '#7a1f24', 0.8) + clipped(mouth, flat(`M42 ${y}H58v3H42z`, '#fffaf0'));
}

export function moustache(colour: string): string {
  return paired(
    50,
    solid('M50 54Q42 52 37 57Q33 60 29 57Q31 66 41 64Q48 63 50 58z', colour, 1.5, strands('M46 58Q41 61 35 61')),
  );
}

/** Lines combed into hair. */
export function strands(d: string): string {
  return line(d, INK, 1, 0.35);
}

/** A plait that hangs from the origin. */
export function braid(colour: string, tie: string, knots: number): string {
  const end = knots * 7.6 - 3;
  return [
    solid(`M0 ${end - 2}Q8 ${end + 6} 0 ${end + 13}Q-8 ${end + 6} 0 ${end - 2}z`, colour, 2),
    solid(`M-4-4${repeat(knots, () => 'q-3.5 4 0 7.6')}H4${repeat(knots, () => 'q3.5-3.6 0-7.6')}z`, colour, 2),
    line(
      repeat(knots, (knot) => `M-4 ${knot * 7.6 - 4}l5 5M4 ${knot * 7.6 - 1}l-5 5`),
      INK,
      0.9,
      0.6,
    ),
    inked(`M-3.5 ${end - 1}h7v3h-7z`, tie, 1),
  ].join('');
}
