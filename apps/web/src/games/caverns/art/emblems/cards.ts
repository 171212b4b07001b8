import { BLOOD, BONE, BRASS, GOLD, INK, LEATHER, LIGHT, ROPE, STEEL, WOOD } from '../../../../art/palette.ts';
import { flat, glint, inked, line, oval, paired, place, rod, solid, star } from '../../../../art/pen.ts';
import { coin } from '../../../../art/props.ts';
import { axe, club, dagger, flask, hammer, heart, impact, pointer, shield, sword } from '../arms.ts';
import { hero } from '../heroes.ts';
import { flame, FROST, glare, maw, teeth } from '../shapes.ts';
import { boot, cloud, faceDown, fist, hand, horn, sweep, wing } from './things.ts';

/** Each lies in a square of 100 around the origin. */
export type Emblems = Readonly<Record<string, () => string>>;

const bust = (figure: number, x: number, y: number, scale: number, degrees = 0): string =>
  place(x, y, scale, place(-50, -50, 1, hero(figure)), degrees);

export const ATTACKS: Emblems = {
  feint: () =>
    line('M22-34C-50-50-50 0-10-8S-20 40-38 22', LIGHT, 3, 0.8) +
    place(
      6,
      2,
      1,
      rod('M0-46V22', STEEL, 2.5) + rod('M0 26V42', LEATHER, 5) + solid('M-13 26Q0 8 13 26z', GOLD, 2),
      24,
    ) +
    place(32, 22, 0.36, faceDown(), 14) +
    glint(-30, -30, 9),
  jab: () => line('M-34 8-14-12M-8 36 12 16', LIGHT, 3, 0.7) + place(0, 0, 1, dagger(), 42) + glint(28, -30, 11),
  slash: () => sweep() + place(0, 0, 1.05, sword(), 38),
  hew: () => sweep() + place(-2, 6, 0.98, axe(), 24),
  smash: () => place(22, 24, 0.55, impact()) + place(-4, 0, 0.95, hammer(), 62),
  cleave: () =>
    solid('M-44 44-38 12-12 2-4 24-12 44z', '#7d7086', 4) +
    solid('M44 44 40 14 14 2 6 24 14 44z', '#7d7086', 4) +
    place(
      0,
      -2,
      1,
      solid('M0 46-11 32V-20H11V32z', STEEL, 4, line('M0-18V34', INK, 2, 0.35)) +
        rod('M0-24V-44', LEATHER, 6) +
        rod('M-24-16Q0-28 24-16', GOLD, 6) +
        inked(oval(0, -22, 4), BLOOD),
    ),
  deathblow: () => place(0, 34, 1.28, flame()) + place(0, 2, 0.98, sword('#fff3c8')),
  'stab-and-grab': () =>
    place(-18, 0, 0.92, dagger(), -12) + place(20, -20, 1.1, coin()) + place(22, 18, 0.62, hand('#4a2a44'), 8),
  ugly: () =>
    solid('M-40-40H10Q18-40 18-32V-14Q18-6 10-6H-20L-34 6-31-6H-40Q-47-6-47-14V-32Q-47-40-40-40z', '#fffaf0', 2) +
    line('M-36-32-28-24-36-22-28-14M6-33V-21M6-14V-13', BLOOD, 3.5) +
    place(-12, -23, 1, flat(star(6, 9, 4), INK)) +
    place(
      14,
      20,
      1,
      paired(0, solid('M-20-8-34-16-24 8z', '#d9a35e', 2)) +
        solid(oval(0, 0, 25, 24), '#d9a35e', 4) +
        paired(0, glare(-10, -6, 0.7, '#ff5a3c')) +
        maw('M-14 16Q0 2 14 16z', teeth(-12, 12, 17, 3, -9)),
    ),
  'set-up': () =>
    solid('M-44 44V22H-16V2H12V44z', '#7d7086', 4) +
    place(-4, -22, 0.52, boot()) +
    pointer('M30 40V-8', 30, -8, 0) +
    place(30, -30, 1, inked('M0-13 11 3H-11z', GOLD, 1.7)),
  backstab: () =>
    bust(1, 16, -12, 0.62, 12) +
    bust(4, -14, 12, 0.68, -10) +
    place(10, 28, 0.3, impact(BLOOD)) +
    place(26, 14, 0.55, dagger(), 228),
  'shield-bash': () =>
    place(20, -14, 0.62, impact()) + place(-8, 4, 0.98, shield('#31508f', solid(oval(0, -2, 10), BRASS, 2)), 14),
  'wild-swing': () =>
    line('M30-30A40 40 0 1 0 40 10M20-18A26 26 0 1 0 26 8', LIGHT, 4, 0.7) +
    place(0, -2, 0.98, club(), 48) +
    place(28, 30, 0.36, heart()) +
    line('M28 22 24 30 31 33 28 42', INK, 2),
};

export const ACTIONS: Emblems = {
  'critical-miss': () =>
    place(
      -16,
      18,
      1,
      solid('M-8-18-2-10 2-20 8-12V10H-8z', STEEL, 2) + rod('M0 12V28', LEATHER, 5) + rod('M-16 11H16', GOLD, 5),
      24,
    ) +
    place(22, -20, 1, solid('M0-26 8-14V14L2 8-2 18-8 10V-14z', STEEL, 2), 78) +
    place(-8, -16, 0.3, impact(BLOOD)) +
    glint(24, 14, 9) +
    glint(-30, -28, 7),
  trip: () =>
    paired(0, rod('M-40 44V18', WOOD, 6)) +
    place(0, -6, 0.95, boot(), 34) +
    rod('M-40 24 6 32 40 24', ROPE, 3) +
    line('M-38-20-26-12M-32-36-20-24', LIGHT, 3, 0.7),
  'war-cry': () => place(-8, 6, 0.95, horn()) + line('M22-34Q34-30 36-16M28-44Q44-38 46-20', GOLD, 4),
  jostle: () =>
    place(18, -4, 0.72, faceDown(), 32) +
    place(-2, 4, 0.36, impact()) +
    place(-22, 14, 0.56, fist(), 64) +
    line('M22 36 30 44M36 26 46 30', LIGHT, 3, 0.7),
  'mixed-signals': () =>
    place(-22, 0, 0.56, faceDown(), -12) +
    place(22, 0, 0.56, faceDown(), 12) +
    pointer('M-22-32Q0-48 18-36', 18, -36, 125) +
    pointer('M22 32Q0 48-18 36', -18, 36, 305),
  smoke: () =>
    place(0, -12, 1, cloud('#b9b4cc')) +
    solid(oval(-4, 28, 17), '#3a3644', 4) +
    rod('M4 14Q10 6 8 0', ROPE, 2.5) +
    glint(-10, 22, 6),
  'not-so-fast': () =>
    inked(oval(0, 0, 43), '#b8282e', 2) + line(oval(0, 0, 37), LIGHT, 2, 0.7) + place(1, 2, 0.82, hand(STEEL)),
  'counter-strike': () =>
    place(0, 2, 1, sword(), 42) + place(0, 2, 1, sword('#e8a08a'), -42) + place(0, -4, 0.36, impact()),
  dodge: () =>
    line('M-42-22-18 30M-30-32-6 22M-16-38 2 2', BLOOD, 4) +
    place(16, 6, 0.85, boot() + place(-12, -12, 0.7, wing()), -14),
  'human-shield': () => bust(1, -18, -10, 0.62, -10) + bust(5, 12, 12, 0.72, 8) + place(36, -24, 0.28, impact(BLOOD)),
};

export const ITEMS: Emblems = {
  potion: () => place(0, 2, 0.92, flask('#f0435a')),
  elixir: () =>
    place(0, 2, 1.05, flask('#ff7ac8', 'M-8-28H8V-16L32-2 20 40H-20L-32-2-8-16z')) +
    place(0, 22, 0.32, heart('#fffaf0')) +
    glint(30, -26, 10),
  'iron-skin': () =>
    solid(
      'M-16-38Q0-26 16-38L32-30Q24-8 28 4L22 26 28 40Q0 48-28 40L-22 26-28 4Q-24-8-32-30z',
      STEEL,
      6,
      line('M0-30V26M-22 26Q0 32 22 26M-24-4Q-10 4 0-4Q10 4 24-4', INK, 1.6, 0.5),
    ) +
    paired(0, solid('M-26-36Q-48-32-46-8Q-30-10-24-20z', BRASS, 3)) +
    glint(-12, -16, 11),
  haste: () =>
    paired(0, place(-14, 4, 0.75, wing())) +
    place(0, 2, 0.85, flask(FROST)) +
    inked('M4 2-8 20H0L-4 34 10 14H2z', GOLD, 1),
  might: () => place(0, -2, 1.12, impact('#f2561d')) + place(0, 2, 0.9, fist()),
  'fire-flask': () => place(0, 14, 0.8, flask('#ff8a2a')) + place(2, -14, 0.55, flame(), 8),
  satchel: () =>
    line('M-30-4C-34-56 34-56 30-4', INK, 8) +
    line('M-30-4C-34-56 34-56 30-4', WOOD, 4.5) +
    place(-8, -14, 0.4, faceDown(), -14) +
    place(9, -15, 0.4, faceDown(), 12) +
    solid('M-36-8H36L40 32Q40 42 28 42H-28Q-40 42-40 32z', WOOD, 5) +
    solid('M-37-10H37V12Q0 30-37 12z', LEATHER, 3, line('M-31 9Q0 24 31 9', BONE, 1, 0.6)) +
    solid('M-6 14H6V30H-6z', GOLD, 2),
};
