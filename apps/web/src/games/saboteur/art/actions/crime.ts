import { brows, eyes, FAIR, fist, grin, moustache, nose, type Person, RUDDY } from '../../../../art/dwarfs/anatomy.ts';
import { head, torso } from '../../../../art/dwarfs/body.ts';
import { BLOOD, BONE, GOLD, INK, IRON } from '../../../../art/palette.ts';
import { flat, flipped, glint, line, oval, paired, place, rod, solid, star } from '../../../../art/pen.ts';
import { nugget } from '../../../../art/props.ts';
import { smirk, spadeBeard } from '../dwarfs/faces.ts';
import { hoard, sack } from '../treasure.ts';
import { gallery } from './gallery.ts';
import { cap, mask, padlock, palm } from './props.ts';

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
    place(142, 134, 1.12, sack('#d9b078'), -14),
    place(-30, 44, 2, torso(thief) + head(thief)) +
      rod('M130 204Q146 196 128 176', '#3a3048', 17) +
      place(126, 174, 1.9, fist(FAIR), 60),
    place(166, 192, 0.22, nugget(), 30) + place(160, 216, 0.2, nugget()) + glint(170, 172, 7),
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
    colour: '#b8623c',
    skin: RUDDY,
    girth: 24,
    outfit: () => '',
    prop: () => '',
    features: () =>
      spadeBeard(hair) +
      eyes(0, '#4a7a9c') +
      mouth +
      moustache('#e0954a') +
      nose(RUDDY, 6) +
      brows(hair, isFree ? -6 : -22) +
      solid('M31 40Q28 28 38 25L37 19 45 22 50 16 55 22 63 19 62 25Q72 28 69 40Q62 31 50 33Q38 31 31 40z', hair, 2),
  };
  return torso(person) + head(person);
}

export function trapped(): string {
  const cell =
    place(0, 24, 2, prisoner(false)) +
    paired(100, rod('M40 40V226M66 40V226', '#8f8d9c', 6) + place(66, 168, 1.9, fist(RUDDY)));
  const gate = rod('M100 40V62M100 196V226', '#8f8d9c', 5) + rod('M20 58H180M20 196H180', IRON, 8);
  return gallery('#9aa8bd', '#1c2030', cell + gate) + place(100, 196, 0.66, padlock(false));
}

/** The lock springs open on daylight. */
export function freed(): string {
  const key = rod('M0 0H46M35 0V11M45 0V13', GOLD, 6) + rod(oval(-12, 0, 11), GOLD, 6);
  const daylight = place(100, 110, 1, flat(star(12, 200, 36), '#fff', 0.35));
  const raised =
    rod('M132 186Q156 178 158 142', '#b8623c', 18) + place(158, 96, 1, key, 90) + place(158, 138, 1.9, fist(RUDDY));
  return [
    gallery('#fffbe6', '#3f9fd6', daylight + place(0, 36, 1.9, prisoner(true))),
    raised + glint(172, 70, 10) + place(46, 188, 0.78, flipped(0, padlock(true)), 16),
  ].join('');
}
