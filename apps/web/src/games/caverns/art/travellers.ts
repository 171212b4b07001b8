import { brows, eyes, FAIR, lashes, moustache, nose, RUDDY, smallNose, smile } from '../../../art/dwarfs/anatomy.ts';
import { BLOOD, BONE, GOLD, INK, LEATHER, WOOD } from '../../../art/palette.ts';
import { inked, line, oval, paired, place, rod, solid } from '../../../art/pen.ts';
import { lantern } from '../../../art/props.ts';
import { chest, face } from './heroes.ts';
import { whole } from './shapes.ts';

// Drawn as the heroes are: from the chest up, in a square of 100.

export function heiress(): string {
  const HAIR = '#8f3a24';
  return [
    solid(whole('M50 18C22 18 24 50 22 64Q16 82 34 84', 50), HAIR, 4),
    chest('#d95f9a', paired(50, line('M40 72Q36 90 44 104', BONE, 6)) + inked(oval(50, 86, 3.5), GOLD, 0.8), 27),
    face(FAIR) + eyes(0, '#3f86b8') + lashes(HAIR) + smallNose() + smile(),
    paired(50, solid('M50 26Q30 22 29 52Q36 36 50 33z', HAIR, 2) + inked(oval(31, 60, 2), BONE, 0.6)),
    solid('M35 25 36 14 44 19 50 9 56 19 64 14 65 25Q50 20 35 25z', GOLD, 2) + inked(oval(50, 18, 2), BLOOD, 0.5),
  ].join('');
}

export function lamplighter(): string {
  return [
    rod('M72 104 76 12Q80 4 87 10', WOOD, 3) + place(86, 27, 0.7, lantern()),
    chest('#5f6f52', line('M50 80V104', INK, 1.2, 0.5), 28),
    paired(50, solid('M34 38Q22 44 27 60L35 56z', '#dcd8e4', 2)),
    face(RUDDY) + solid('M32 68Q50 78 68 68L70 78Q56 84 46 82L44 98H34L36 80 30 78z', '#c9542e', 2.5),
    eyes(1, '#5a3418') +
      paired(50, line(oval(42, 47, 6), GOLD, 1.2)) +
      brows('#fff', -14) +
      moustache('#dcd8e4') +
      nose(RUDDY, 4.5),
    solid('M34 32 32 10 64 8 66 32z', '#3a3644', 3, line('M32 27H68', LEATHER, 5)) +
      solid('M22 36Q50 24 76 34Q50 38 22 36z', '#3a3644', 1.5),
  ].join('');
}
