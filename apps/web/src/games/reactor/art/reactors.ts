import { INK } from '../../../art/palette.ts';
import { clipped, flat, glow, inked, line, oval, paired, place, rod, solid } from '../../../art/pen.ts';
import { repeat } from '../../../art/scatter.ts';
import { linear, radial, round, svg } from '../../../art/svg.ts';
import { CHROME, COPPER, FIRE, GUNMETAL, HAZARD, PLASMA, WHITE_HOT } from './paints.ts';
import { bomb, digit, flame, joint, rivet, slab, striped } from './parts.ts';

export const REACTOR_SIZE = 130;
const HULL = '#7f929e';
const SOOT = '#3a3436';
const VESSEL = 'M-25-30V14A25 11 0 0 0 25 14V-30z';

function plinth(colour: string): string {
  const rim = 'M-40 20v10A40 18 0 0 0 40 30V20z';
  return (
    flat(oval(0, 36, 46, 20), INK, 0.5) + inked(rim, HAZARD) + striped(rim) + solid(oval(0, 20, 40, 18), colour, 3)
  );
}

function plaque(number: number, colour: string): string {
  return (
    inked(slab(-12, 23, 24, 26, 4), '#151c22', 1.4) +
    line(slab(-12, 23, 24, 26, 4), colour, 1.2) +
    place(0, 36, 0.95, digit(number, colour))
  );
}

function working(): string {
  const bubbles = repeat(7, (index) =>
    flat(oval(((index * 37) % 40) - 20, 16 - index * 6, 1 + (index % 3) * 0.6), WHITE_HOT, 0.8),
  );
  return [
    plinth(GUNMETAL),
    paired(0, rod('M-33 20V-20Q-33-34-22-36', COPPER, 6) + inked(slab(-38, -6, 10, 5, 1), CHROME, 0.9)),
    inked(VESSEL, linear([0, '#0f7a68'], [0.55, PLASMA], [1, '#17a587'])),
    clipped(
      VESSEL,
      flat(oval(0, -4, 20, 26), radial([0, WHITE_HOT], [0.4, '#d2ffe9', 0.8], [1, PLASMA, 0])),
      line('M-2-26L5-14L-5-7L5 3L-2 18', '#ffffff', 2.2),
      bubbles,
      line('M-19-24V12', '#ffffff', 3, 0.45),
    ),
    line('M-12-24V23M12-24V23', INK, 4.4) + line('M-12-24V23M12-24V23', HULL, 2),
    solid('M-28 10A28 11 0 0 0 28 10v7A28 11 0 0 1-28 17z', HULL, 2),
    solid(
      'M-29-36v8A29 11 0 0 0 29-28v-8Q26-54 0-54T-29-36z',
      HULL,
      4,
      line('M-29-36A29 11 0 0 0 29-36', INK, 1.4, 0.7),
    ),
    repeat(5, (index) => rivet(index * 11 - 22, round(-21.5 - Math.abs(index - 2) ** 2 * 0.95), 1.3)),
    joint(0, -45, 6, COPPER),
  ].join('');
}

function wrecked(): string {
  return [
    plinth('#221d20'),
    rod('M-33 20V-6L-41-20', '#6b4630', 6) + rod('M33 20V6L40 0', '#6b4630', 6),
    inked('M-25 14V-12L-16-2L-9-22L2-6L12-18L17-4L25-14V14z', '#241f22'),
    glow(0, 0, 40, FIRE, 0.9),
    flame(-9, 14, 0.95) + flame(10, 16, 1.25),
    solid(
      'M-27 16V-2L-18 8L-12 1L-3 14L8 6L14 13L27-4V16A27 11 0 0 1-27 16z',
      SOOT,
      3,
      line('M-12 4l3 12l-4 8M16 13l-3 10', FIRE, 1.2),
    ),
    place(34, 27, 0.55, solid('M-29 0Q-26-22 0-22L6-12L14-18Q26-12 29 0A29 11 0 0 1-29 0z', SOOT, 4), 32),
    flat(oval(-4, -40, 11, 8) + oval(10, -50, 9, 7) + oval(-6, -57, 6, 4), '#57505a', 0.55),
  ].join('');
}

export type ReactorLook = 'working' | 'charged' | 'wrecked';

export function reactorArt(number: number, look: ReactorLook): string {
  const drawing =
    look === 'wrecked'
      ? wrecked() + plaque(number, '#ff8f6b')
      : working() +
        plaque(number, PLASMA) +
        (look === 'charged' ? glow(0, -2, 40, '#ff2d1f', 0.8) + place(0, -2, 1.15, bomb(), -14) : '');
  return svg(REACTOR_SIZE, REACTOR_SIZE, place(REACTOR_SIZE / 2, REACTOR_SIZE / 2 + 2, 1, drawing));
}
