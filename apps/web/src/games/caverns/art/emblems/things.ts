import { BONE, BRASS, GOLD, INK, IRON, LEATHER, LIGHT, WOOD } from '../../../../art/palette.ts';
import { flat, glow, inked, line, oval, place, solid } from '../../../../art/pen.ts';
import { dagger } from '../arms.ts';
import { plaque } from '../shapes.ts';

// Things that several emblems share, each around the origin.

export function faceDown(): string {
  return solid(
    plaque(-29, -41, 58, 82, 5),
    '#5a2440',
    4,
    line(plaque(-22, -34, 44, 68, 5), GOLD, 2.5) + place(0, 0, 0.66, dagger(), 180),
  );
}

export function boot(): string {
  return (
    solid('M-20-32H8L8 6Q34 10 36 28H-22z', WOOD, 5, line('M8-8H-2M8 0H-2M14 8 8 14', INK, 1.6, 0.7)) +
    solid('M-24-38H12V-22H-24z', LEATHER, 2) +
    solid('M-23 26H38V34H-4V31H-9V36H-23z', '#3a2a30', 1)
  );
}

export function wing(): string {
  return solid(
    'M4 8C-4-20-26-28-44-30Q-44-16-34-12L-38-8Q-32 2-22 2L-24 7Q-10 16 4 8z',
    '#fffaf0',
    3,
    line('M-6 2-32-12M-8 7-21 2', INK, 1, 0.4),
  );
}

export function hand(glove: string): string {
  const fingers =
    'M-16 38-18 22-34 2Q-34-8-24-2L-18 4-22-28Q-17-36-12-28L-9-8-9-36Q-3-44 1-36L2-8 6-33Q12-39 15-31L12-5 20-21Q27-24 27-16L20 20 16 38z';
  return solid(fingers, glove, 4, line('M-10 10Q2 4 14 10', INK, 1.2, 0.4)) + solid('M-19 30H19L21 42H-21z', BRASS, 2);
}

export function fist(): string {
  const SKIN = '#e0a070';
  const knuckles = 'M-14 42-16 20Q-30 8-28-22Q-22-34-14-25Q-7-38 0-28Q8-38 14-26Q24-32 28-20Q30 8 16 20L14 42z';
  return (
    solid(knuckles, SKIN, 5, line('M-14-25V-6M0-28V-8M14-26V-4M28-4Q20 0 14-4', INK, 1.8, 0.8)) +
    solid('M-29-4Q-12-12 6-6Q10 2 0 4L-10 5Q-10 14-18 18Q-28 10-29-4z', SKIN, 2.5) +
    solid('M-18 26H18V42H-18z', BRASS, 3)
  );
}

export function horn(): string {
  return (
    solid('M-38 4Q-10 22 2-30L34-8Q14 52-40 14z', BONE, 5, line('M-2-16 26 6M-18 6-14 30', BRASS, 6)) +
    place(18, -19, 1, inked(oval(0, 0, 20, 7), '#5a3418'), 34)
  );
}

export function cloud(colour: string): string {
  return solid(
    'M-30 22C-52 20-48-8-32-6C-36-30-8-36-2-24C10-42 38-28 30-8C52-6 48 24 28 22Q0 30-30 22z',
    colour,
    5,
    line('M-32-6Q-22-6-20 2M30-8Q18-8 16 2M-2-24Q0-16-4-12', INK, 1.4, 0.4),
  );
}

export function sweep(): string {
  return flat('M-42-4Q-22-56 40-40Q-10-40-42-4z', LIGHT, 0.85);
}

export function chest(): string {
  const bands = line('M-24-30V40M24-30V40', IRON, 7);
  return (
    glow(0, 0, 50, GOLD, 0.6) +
    solid('M-38 2H38L35 36H-35z', WOOD, 4, bands) +
    solid('M-39 4Q-42-26-20-26H20Q42-26 39 4z', '#c07c3a', 4, bands + line('M-40 2H40', BRASS, 5)) +
    solid('M-7-4H7V12L0 17-7 12z', GOLD, 2, flat(oval(0, 5, 2.4), INK))
  );
}

export function mask(colour: string): string {
  const holes = flat(
    'M-26-12Q-16-20-7-7Q-20-3-26-12zM26-12Q16-20 7-7Q20-3 26-12zM-20 12Q0 22 20 12Q12 32 0 32T-20 12z',
    INK,
  );
  return solid('M-36-36Q0-24 36-36C42 10 24 42 0 44S-42 10-36-36z', colour, 5, holes);
}
