import { BRASS, GOLD, INK, STEEL } from '../../../../art/palette.ts';
import { flat, inked, line, oval, paired, place, rod, solid } from '../../../../art/pen.ts';

/** A padlock, 64 by 88, around the origin. */
export function padlock(isOpen: boolean): string {
  const shackle = isOpen ? 'M18-4V-32C18-56 54-56 54-32V-26' : 'M-18-4V-20C-18-44 18-44 18-20V-4';
  const keyhole = flat(`${oval(0, 12, 6.5)}M-3 14H3L5 30H-5z`, INK);
  return (
    rod(shackle, STEEL, 8) +
    solid('M-30-6H30V22Q28 42 0 42T-30 22z', BRASS, 5, keyhole + line('M-30 0H30', INK, 1.2, 0.4))
  );
}

/** A patched felt cap, 80 across, with the middle of its band at the origin. */
export function cap(colour: string, band: string): string {
  const patch = place(
    -15,
    -24,
    1,
    flat('M-6-5H6V5H-6z', INK, 0.2) + line('M-3-7V-3M3-7V-3M-3 3V7M3 3V7', INK, 1, 0.6),
    -20,
  );
  const buckle = inked('M13-15H25V1H13z', BRASS, 1) + flat('M17-11H21V-3H17z', INK);
  return [
    solid(
      'M-33-4Q-30-34-10-50Q4-60 22-53L38-40 19-41Q31-24 33-4z',
      colour,
      5,
      patch + line('M19-41Q13-45 7-43', INK, 1.3, 0.4),
    ),
    solid('M-35-9Q0-18 35-9L37 3Q0-7-37 3z', band, 2.5) + buckle,
  ].join('');
}

/** A top hat, 90 across, with the middle of its brim at the origin. */
export function topHat(band: string): string {
  return (
    solid('M-27-2-31-46Q0-54 31-46L27-2z', '#3a3048', 6, flat('M-33-16H33V-2H-33z', band)) +
    solid('M-46-5Q0 2 46-5Q43 8 0 5Q-43 8-46-5z', '#3a3048', 2.5)
  );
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

/** A curved arrow over the origin, from left to right. */
export function turningArrow(): string {
  return solid('M-44 6Q-22-30 16-20L20-32 46-2 8 4 12-7Q-18-16-44 6z', GOLD, 3);
}
