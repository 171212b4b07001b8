import { BONE, INK } from '../../../../art/palette.ts';
import { flat, inked, line, oval, rod, solid } from '../../../../art/pen.ts';

const SCALE = '#3fae74';
const BELLY = '#f0e09a';
const FIN = '#d8456a';

/** A horned serpent reared to bite, in a square of 120. */
export function lindworm(): string {
  const scales = (x: number, y: number): string => line(`M${x} ${y}q3 4 6 0q3 4 6 0m-9 5q3 4 6 0`, '#1d6b52', 1.3);
  const plates = line('M48 58 60 62M47 68 58 68M44 78 54 75M36 86 47 84M33 96 46 93', '#a8863f', 1.2);
  return [
    solid('M62 18 78 12 77 25 93 26 86 37 99 45 87 51 94 64 81 64 82 78 66 72z', FIN, 3),
    solid('M105 80 97 78 104 59 117 74z', FIN, 2),
    solid('M78 110C104 112 116 96 110 77L104 78C105 90 92 92 78 90z', SCALE, 3),
    solid(
      'M26 92C8 96 10 114 34 114H80C102 114 102 88 80 87z',
      SCALE,
      5,
      flat('M10 108Q56 114 104 104V116H10z', BELLY) + scales(72, 95) + scales(20, 99),
    ),
    solid(
      'M54 26C84 20 92 54 72 76C62 87 58 92 68 100C50 110 28 104 34 88C38 76 60 62 54 46z',
      SCALE,
      5,
      flat('M50 44C72 56 48 76 45 90Q44 100 52 108H24V60z', BELLY) + plates + scales(66, 44) + scales(59, 66),
    ),
    inked('M37 77Q30 75 28 80L35 80Q28 83 29 88L36 84Q33 89 37 92L41 84z', BONE, 1.1),
    inked('M60 75Q55 80 52 82L40 76Q34 79 39 85L52 92Q62 90 67 80', SCALE, 1.6) +
      line('M42 84 52 89Q60 88 63 82', '#1d6b52', 2, 0.6),
    inked('M22 36 54 30 54 50 28 57Q34 46 22 36z', '#6b1428'),
    rod('M44 46Q26 44 14 52M14 52 6 51M14 52 9 58', '#ff7a8a', 2),
    inked('M25 57 26 48 31 55zM35 54 37 47 41 53z', '#fff', 1),
    solid('M20 58Q42 54 54 40L62 48Q54 66 26 64z', SCALE, 2.5, flat('M20 62Q46 62 60 48V70H20z', BELLY)),
    inked('M14 35 18 48 23 36zM29 37 32 45 36 37z', '#fff', 1),
    solid('M44 18Q48 6 60 3Q54 10 55 20z', BONE, 2),
    solid(
      'M8 30Q7 23 12 21L15 16 20 22Q28 22 33 15C52 8 68 20 67 33L73 39 65 40 67 48 58 46Q48 36 30 38Q10 40 8 30z',
      SCALE,
      3,
      flat('M8 34Q30 36 48 33L60 46H8z', '#8fd694') +
        flat(oval(58, 32, 2) + oval(62, 36, 1.4) + oval(26, 27, 1.4), '#1d6b52'),
    ),
    solid('M55 20Q64 8 80 5Q70 14 64 27z', BONE, 2),
    inked('M35 26 50 21Q52 32 42 31z', '#ffdf52', 1) +
      flat(oval(44, 26.5, 1.4, 4), INK) +
      line('M32 25 52 18', INK, 2.6) +
      line('M14 27 18 28', INK, 2),
    inked('M18 66Q23 74 18 76Q13 74 18 66z', '#c8f55a', 1),
  ].join('');
}
