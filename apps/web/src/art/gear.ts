import { GOLD, INK, ROPE } from './palette.ts';
import { flat, glint, inked, line, oval, paired, place, rod, solid } from './pen.ts';
import { arch } from './rock.ts';
import { repeat } from './scatter.ts';
import { linear, radial } from './svg.ts';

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

/** A ladder that climbs into a shaft. */
export function ladder(): string {
  const rungs = repeat(5, (step) => `M${-14 - step * 0.8} ${step * 13.5 - 36}H${14 + step * 0.8}`);
  const frame = rod(rungs, '#ffd48a', 4.4) + paired(0, rod('M-12-46-18 31', '#e8a050', 5.2));
  return [
    flat(oval(0, 32, 27, 7), INK, 0.3),
    flat('M-20-10H20L25 28H-22z', linear([0, INK, 0.9], [1, INK, 0.25])),
    inked(oval(1, -22, 26, 20), linear([0, '#0b060d'], [1, '#3a2226']), 2),
    arch(7, 27, 22, -18, 7, '#94807c'),
    place(0, 0, 1, frame, 6),
  ].join('');
}
