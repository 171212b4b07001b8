import { brows, eyes, FAIR, fist, grin, moustache, nose, type Person, RUDDY } from '../../../../art/dwarfs/anatomy.ts';
import { head, torso } from '../../../../art/dwarfs/body.ts';
import { BLOOD, BONE, GOLD, INK } from '../../../../art/palette.ts';
import { flat, glint, line, oval, paired, place, rod, solid, star } from '../../../../art/pen.ts';
import { nugget } from '../../../../art/props.ts';
import { smirk, spadeBeard } from '../dwarfs/faces.ts';
import { hoard, sack } from '../treasure.ts';
import { gallery } from './gallery.ts';
import { bars, cap, mask, padlock, palm } from './props.ts';

/** A masked dwarf makes off with a sack. */
export function theft(): string {
  const hair = '#5a4a52';
  const thief: Person = {
    colour: '#3a3048',
    skin: FAIR,
    girth: 24,
    outfit: () => line('M20 72H80M20 81H80M20 100H80', BONE, 4),
    prop: () => '',
    features: () =>
      solid('M31 50Q36 59 50 57Q64 59 69 50Q72 76 50 80Q28 76 31 50z', hair, 3) +
      smirk() +
      place(50, 46, 0.48, mask()) +
      place(0, 2, 1, nose(FAIR, 5)) +
      place(50, 34, 0.58, cap('#3a3048', '#5d5078')),
  };
  return [
    gallery('#b8a8f5', '#241a52'),
    place(136, 124, 1.15, sack('#d9b078'), 22),
    place(-8, 52, 1.7, torso(thief) + head(thief)) + place(122, 172, 1.8, fist(FAIR)),
    place(160, 190, 0.24, nugget(), 30) + place(150, 214, 0.2, nugget()) + glint(170, 172, 7),
  ].join('');
}

/** A raised hand guards the gold. */
export function handsOff(): string {
  const sign = place(0, 0, 1, solid(star(4, 68, 68), BONE, 3) + flat(star(4, 61, 61), BLOOD), 22.5);
  return (
    gallery('#ffe08a', '#8a4a14') +
    place(100, 200, 0.95, hoard()) +
    place(100, 106, 0.96, sign + place(2, 2, 1.02, palm(FAIR)))
  );
}

function prisoner(isFree: boolean): string {
  const hair = '#c9772e';
  const mouth = isFree ? grin(62) : line('M44 68Q50 62 56 68', INK, 2);
  const person: Person = {
    colour: '#e9e2d2',
    skin: RUDDY,
    girth: 24,
    outfit: () => line('M20 72H80M20 81H80M20 100H80', '#4a4048', 4),
    prop: () => '',
    features: () =>
      spadeBeard(hair) +
      eyes(0, '#4a7a9c') +
      mouth +
      moustache('#e0954a') +
      nose(RUDDY, 6) +
      brows(hair, isFree ? -6 : -22) +
      solid('M32 33 34 20Q50 15 66 20L68 33Q50 28 32 33z', '#e9e2d2', 3, line('M30 26Q50 20 70 26', '#4a4048', 3.5)),
  };
  return torso(person) + head(person);
}

export function trapped(): string {
  const cell = place(10, 34, 1.8, prisoner(false)) + bars(36, 164, 4) + paired(100, place(40, 168, 1.8, fist(RUDDY)));
  return gallery('#9aa8bd', '#1c2030', cell) + place(100, 194, 0.7, padlock(false));
}

/** The lock springs open on daylight. */
export function freed(): string {
  const key = rod('M0 0H52M40 0V12M50 0V14', GOLD, 6) + rod(oval(-13, 0, 12), GOLD, 6);
  const daylight = place(100, 110, 1, flat(star(12, 200, 36), '#fff', 0.35));
  return [
    gallery('#fffbe6', '#3f9fd6', daylight + place(20, 22, 1.6, prisoner(true))),
    place(58, 182, 0.92, padlock(true), -14) + place(154, 176, 1, key, 150) + glint(156, 140, 10),
  ].join('');
}
