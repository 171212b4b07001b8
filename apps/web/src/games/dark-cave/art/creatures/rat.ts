import { cardIcon } from '../../../../art/gear.ts';
import { BONE, INK } from '../../../../art/palette.ts';
import { flat, inked, line, oval, place, solid } from '../../../../art/pen.ts';

const FUR = '#8d8090';
const PINK = '#f09a9a';

/** A hunched thief with a stolen card, in a square of 120. */
export function rat(): string {
  return [
    solid(
      'M88 99C112 102 113 82 105 70S100 44 114 39C105 47 105 56 111 66C123 86 116 110 88 107z',
      PINK,
      1.6,
      line('M100 97 103 107M107 92 116 97M108 82 118 81M104 72 113 67M101 60 108 58', '#a8505c', 1),
    ),
    solid(
      'M42 56 52 40 58 45 67 38 70 46 81 44 81 52 91 54 89 61C104 78 100 108 76 110H48C34 98 34 72 42 56z',
      FUR,
      7,
      flat(oval(48, 90, 15, 24), '#d8c8c0') +
        line('M92 84C76 72 62 90 72 106', INK, 1.8) +
        line('M70 58 75 63M78 60 83 66M72 68 76 72M82 90 86 95M79 96 82 100', '#54485c', 1.3),
    ),
    solid('M62 113Q62 105 76 106H88V113zM34 113Q34 106 46 106H54V113z', PINK, 2) +
      line('M67 110V113M72 110V113M39 110V113M44 110V113', INK, 1),
    solid(oval(34, 24, 11, 13), FUR, 2, flat(oval(34, 26, 6.5, 8.5), PINK)),
    inked('M17 60 18 72 23 71 24 73 29 71 29 60z', '#fff3c4', 1.3) + line('M23.5 62V71', INK, 1),
    solid(
      'M8 53Q24 34 42 31C66 28 72 48 66 58L69 65 61 65 60 71Q48 72 40 65Q18 66 8 53z',
      FUR,
      4,
      flat('M8 55Q30 62 50 54L60 72H20z', '#d8c8c0'),
    ),
    solid('M54 36C44 14 66 4 76 15L71 20 79 22C82 34 68 42 54 36z', FUR, 2, flat(oval(64, 26, 8, 9), PINK)),
    solid(oval(9, 52, 5, 4.5), '#e8687a', 1.5),
    inked('M32 46 48 40Q50 52 40 52Q35 51 32 46z', '#ffdf52', 1) +
      flat(oval(40, 47, 2.6, 3.4), '#8f1020') +
      flat(oval(38.8, 45.8, 1), '#fff') +
      line('M29 46 50 38', INK, 2.6),
    line('M18 60Q38 64 50 56M48 54 52 58', INK, 1.6) +
      line('M21 51Q14 42 6 41M22 54Q10 58 3 65M24 50Q22 41 16 35', BONE, 0.7),
    place(26, 93, 0.42, cardIcon('#b8402f'), -16),
    inked('M53 74Q50 82 41 82V92Q60 94 65 78', FUR, 1.6) +
      line('M44 90Q58 90 62 80', '#54485c', 2, 0.5) +
      solid('M42 83Q36 80 33 83L36 85Q30 86 32 88L36 89Q32 92 36 93L42 91z', PINK, 1.2),
  ].join('');
}
