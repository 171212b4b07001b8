import { INK } from '../../../art/palette.ts';
import { flat, inked, line, oval, paired, place, rod, solid, star } from '../../../art/pen.ts';
import { svg } from '../../../art/svg.ts';
import { ALERT, CHROME, FIRE, HAZARD, PLASMA, SIDE_PAINTS, WHITE_HOT } from './paints.ts';
import { bomb, hexagon, slab, striped } from './parts.ts';

const SIGN_SIZE = 64;
const SHIELD = 'M0-27L23-19V2Q21 20 0 29Q-21 20-23 2V-19z';
const BOLT = 'M6-28L-17 5H-3L-7 28L17-7H3z';
const EYE = 'M-28 0Q0-28 28 0Q0 28-28 0z';

const radar = (): string =>
  inked(oval(0, 0, 26), '#10313f') +
  flat('M0 0V-26A26 26 0 0 1 23-12z', SIDE_PAINTS.defender, 0.7) +
  line(oval(0, 0, 25) + oval(0, 0, 14), SIDE_PAINTS.defender, 2.6) +
  flat(oval(-11, 11, 4.5), ALERT);

/** Small pictures for buttons and for a Casket's state. */
const SIGNS = {
  face: () => rod('M-18 14A22 22 0 1 1 18 10', CHROME, 7) + inked('M5 4L30 8L12 28z', CHROME),
  scan: radar,
  plant: () => place(0, 4, 1.1, bomb(), -14),
  detonate: () =>
    rod('M0 0V-22M-16-23H16', CHROME, 5) +
    solid(slab(-21, -4, 42, 32, 3), '#c9382e', 3) +
    place(0, 12, 0.42, flat(BOLT, HAZARD)),
  escape: () => inked(hexagon(29), '#1f6b42') + line('M-12-13L0-4L12-13M-12 3L0 12L12 3', '#c9ffc2', 5.5),
  end: () =>
    inked('M-15-22H15Q15-6 4 0Q15 6 15 22H-15Q-15 6-4 0Q-15-6-15-22z', '#bfe3ee') +
    flat('M-12 21Q0 2 12 21zM-8-10H8L0-2z', HAZARD) +
    rod('M-19-24H19M-19 24H19', '#c97b46', 4),
  pin: () => rod('M0 0L-9 28', CHROME, 4) + solid(oval(4, -11, 17), '#f0f4f6', 4) + flat(oval(4, -11, 8), ALERT),
  sp: () => inked(BOLT, HAZARD),
  damage: () => inked(star(8, 29, 14), FIRE) + flat(star(8, 15, 7), WHITE_HOT),
  range: () => rod(`${oval(0, 0, 17)}M0-27v14M0 27v-14M-27 0h14M27 0h-14`, CHROME, 4.5),
  steps: () => rod('M-22-18L-4 0L-22 18M2-18L20 0L2 18', PLASMA, 7),
  draw: () =>
    place(-6, 0, 1, inked(slab(-15, -22, 30, 44, 4), '#7f929e'), -12) +
    place(8, 2, 1, inked(slab(-15, -22, 30, 44, 4), '#e3edf2'), 10),
  armour: () => solid(SHIELD, CHROME, 5),
  brace: () => solid(SHIELD, '#7f929e', 4, striped('M-40-8H40V10H-40z')),
  wounds: () => solid('M0-28Q24 4 18 16Q0 38-18 16Q-24 4 0-28z', '#e0392e', 4),
  slowed: () => paired(0, place(-12, 0, 1, rod(slab(-14, -9, 28, 18, 8), CHROME, 5))) + rod('M-8 0H8', '#7f929e', 5),
  stunned: () => rod('M2 0Q2-7-5-5T-8 8T10 11T15-11T-12-20T-24 10', HAZARD, 4),
  hidden: () => inked(EYE, '#d6c6ff') + flat(oval(0, 0, 9), INK) + rod('M-21 21L21-21', '#d6c6ff', 4),
  caught: () => inked(EYE, WHITE_HOT) + inked(oval(0, 0, 11), ALERT) + flat(oval(0, 0, 4.5), INK),
  alarm: () =>
    line('M-29-8l7 3M29-8l-7 3M-18-26l5 7M18-26l-5 7', HAZARD, 4) +
    solid('M-16 16V0Q-16-16 0-16T16 0V16z', ALERT, 3) +
    solid(slab(-22, 15, 44, 11), CHROME, 2),
  saboteur: () => inked('M0-30L30 0L0 30L-30 0z', SIDE_PAINTS.saboteur) + place(0, 2, 0.72, bomb(), -14),
  defender: () => inked(SHIELD, SIDE_PAINTS.defender) + place(0, -1, 0.62, radar()),
} satisfies Record<string, () => string>;

export type Sign = keyof typeof SIGNS;
export const SIGN_NAMES = Object.keys(SIGNS) as Sign[];

export function signArt(sign: Sign): string {
  return svg(SIGN_SIZE, SIGN_SIZE, place(SIGN_SIZE / 2, SIGN_SIZE / 2, 1, SIGNS[sign]()));
}

const PIPS = ['', '4', '08', '048', '0268', '02468'];

/** An attack die, whose faces are 0 to 5. */
export function dieArt(face: number): string {
  const pips = (PIPS[face] ?? '')
    .split('')
    .map((spot) => oval((Number(spot) % 3) * 14 - 14, Math.floor(Number(spot) / 3) * 14 - 14, 5));
  const drawing = solid(slab(-27, -27, 54, 54, 10), '#f1e8d4', 4) + flat(pips.join(''), '#8f1f18');
  return svg(SIGN_SIZE, SIGN_SIZE, place(SIGN_SIZE / 2, SIGN_SIZE / 2, 1, drawing));
}

/** A defence die shows a shield if it cancelled its point, and else the blow. */
export function defenceDieArt(cancels: boolean): string {
  const drawing =
    solid(slab(-27, -27, 54, 54, 10), cancels ? '#2c7fb0' : '#4a2320', 4) +
    place(0, 0, 0.68, SIGNS[cancels ? 'armour' : 'damage']());
  return svg(SIGN_SIZE, SIGN_SIZE, place(SIGN_SIZE / 2, SIGN_SIZE / 2, 1, drawing));
}
