import { GOLD, INK, ROPE } from './palette.ts';
import { flat, glint, inked, line, oval, solid } from './pen.ts';
import { radial } from './svg.ts';

/** A small card, 60 by 84, around the origin. */
export function cardIcon(colour: string = '#8a4a2a'): string {
  const face =
    line('M-22-34H22V34H-22z', ROPE, 2) + inked('M0-19 13 0 0 19-13 0z', GOLD) + flat('M0-19 13 0 0 19z', '#d98416');
  return solid('M-24-41H24Q29-41 29-36V36Q29 41 24 41H-24Q-29 41-29 36V-36Q-29-41-24-41z', colour, 4, face);
}

/** An open eye, 88 across, around the origin. */
export function openEye(): string {
  const lids = 'M-43 0Q0-48 43 0Q0 44-43 0z';
  const iris = inked(oval(0, -1, 18), radial([0.4, '#8ff0d4'], [1, '#178f94'])) + flat(oval(0, -1, 8.5), INK);
  return (
    line('M0-24V-35M-18-20-24-30M18-20 24-30M-32-12-40-20M32-12 40-20', INK, 8) +
    line('M0-24V-35M-18-20-24-30M18-20 24-30M-32-12-40-20M32-12 40-20', GOLD, 3.6) +
    line(lids, INK, 8) +
    solid(lids, '#fffaf0', 3, iris) +
    glint(-7, -9, 8)
  );
}
