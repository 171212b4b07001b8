import {
  brows,
  type Bust,
  eyes,
  FAIR,
  fist,
  grin,
  moustache,
  nose,
  RUDDY,
  strands,
} from '../../../../art/dwarfs/anatomy.ts';
import { head, torso } from '../../../../art/dwarfs/body.ts';
import { BLOOD, BONE, GOLD, INK, IRON } from '../../../../art/palette.ts';
import { flat, flipped, glint, line, oval, paired, place, rod, solid, star } from '../../../../art/pen.ts';
import { nugget } from '../../../../art/props.ts';
import { smirk, spadeBeard } from '../../../../art/dwarfs/faces.ts';
import { hoard, sack } from '../treasure.ts';
import { gallery } from './gallery.ts';
import { cap, mask, padlock, palm } from './props.ts';

const TUNIC = '#8f74c4';

/** A masked dwarf makes off with a sack. */
export function theft(): string {
  const hair = '#c9601f';
  const thief: Bust = {
    colour: '#3a3048',
    skin: FAIR,
    girth: 24,
    outfit: () => line('M20 72H80M20 81H80M20 100H80', BONE, 4),
    features: () =>
      solid('M31 50Q36 59 50 57Q64 59 69 50Q72 76 50 80Q28 76 31 50z', hair, 3) +
      smirk() +
      place(50, 46, 0.48, mask()) +
      place(0, 2, 1, nose(FAIR, 5)) +
      place(50, 34, 0.58, cap('#3a3048', '#5d5078')),
  };
  return [
    gallery('#e0d6ff', '#5a48b0'),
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
  const person: Bust = {
    colour: TUNIC,
    skin: RUDDY,
    girth: 24,
    outfit: () => '',
    features: () =>
      spadeBeard(hair) +
      eyes(0, '#4a7a9c') +
      mouth +
      moustache('#e0954a') +
      nose(RUDDY, 6) +
      brows(hair, isFree ? -6 : -22) +
      solid(
        'M31 43Q24 26 40 22Q48 14 60 18L56 21Q75 25 69 43Q66 34 58 32Q52 36 44 33Q35 34 31 43z',
        hair,
        2,
        strands('M42 29Q46 23 52 22'),
      ),
  };
  return solid('M34 64H66Q84 72 84 108H16Q16 72 34 64z', TUNIC, 5) + head(person);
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
  const arm = rod('M136 204Q164 190 158 142', TUNIC, 22);
  const raised = place(158, 96, 1, key, 90) + place(158, 138, 1.9, fist(RUDDY));
  return [
    gallery('#fffbe6', '#3f9fd6', daylight + arm + place(0, 36, 1.9, prisoner(true))),
    raised + glint(172, 70, 10) + place(60, 194, 0.74, flipped(0, padlock(true)), 4),
  ].join('');
}
