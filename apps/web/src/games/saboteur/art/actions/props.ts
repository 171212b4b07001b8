import { BRASS, GOLD, INK, IRON, STEEL } from '../../../../art/palette.ts';
import { flat, line, oval, paired, rod, solid } from '../../../../art/pen.ts';
import { repeat } from '../../../../art/scatter.ts';

/** A padlock, 64 by 88, around the origin. */
export function padlock(isOpen: boolean): string {
  const shackle = isOpen ? 'M18-4V-32C18-56 54-56 54-32V-26' : 'M-18-4V-20C-18-44 18-44 18-20V-4';
  const keyhole = flat(`${oval(0, 12, 6.5)}M-3 14H3L5 30H-5z`, INK);
  return (
    rod(shackle, STEEL, 8) +
    solid('M-30-6H30V22Q28 42 0 42T-30 22z', BRASS, 5, keyhole + line('M-30 0H30', INK, 1.2, 0.4))
  );
}

/** A soft cap, 90 across, with the middle of its brim at the origin. */
export function cap(colour: string, brim: string): string {
  return [
    solid(
      'M-32-4Q-30-44 2-52Q30-58 44-28Q32-36 23-32Q31-20 32-4z',
      colour,
      5,
      line('M23-32Q17-38 10-37', INK, 1.3, 0.4),
    ),
    solid('M-37-9Q0-19 37-9V4Q0-6-37 4z', brim, 3) + solid(oval(45, -24, 6.5), brim, 2),
  ].join('');
}

/** A thief's mask, 90 across, around the origin. */
export function mask(): string {
  const holes = paired(0, flat('M8 3Q16-9 31-5Q26 9 8 3z', '#fffaf0') + flat(oval(20, -1, 3.4), INK));
  return solid('M0-11Q22-24 44-14Q46 16 20 17Q8 16 0 8Q-8 16-20 17Q-46 16-44-14Q-22-24 0-11z', '#3a3048', 3, holes);
}

/** A raised hand, 76 by 100, around the origin. */
export function palm(skin: string): string {
  const outline =
    'M-18 42Q-24 32-30 20L-40 2Q-36-8-28-2L-20 9-23-34Q-17-44-11-35L-8-10-8-44Q-1-53 5-44L6-10 10-39Q17-46 22-37L19-6 26-25Q34-29 36-20L29 14Q27 32 20 42z';
  return solid(outline, skin, 4, line('M-18 12Q-6 16-6 30M-4 6Q8 2 20 8', INK, 1.3, 0.4));
}

/** Iron bars that fill a scene from `left` to `right`. */
export function bars(left: number, right: number, count: number): string {
  const uprights = repeat(count, (index) => `M${left + (index * (right - left)) / (count - 1)} 40V226`);
  return rod(uprights, '#8f8d9c', 5) + rod(`M${left - 6} 54H${right + 6}M${left - 6} 196H${right + 6}`, IRON, 8);
}

/** A curved arrow over the origin, from left to right. */
export function turningArrow(): string {
  return solid('M-44 6Q-22-30 16-20L20-32 46-2 8 4 12-7Q-18-16-44 6z', GOLD, 3);
}
