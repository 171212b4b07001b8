import {
  BLUSH,
  braid,
  brows,
  DARK,
  eye,
  eyes,
  FAIR,
  grin,
  lashes,
  nose,
  RUDDY,
  smallNose,
  strands,
  TAN,
} from '../../../art/dwarfs/anatomy.ts';
import { BLOOD, BONE, BRASS, GOLD, INK, IRON, LEATHER, LIGHT, ROPE, STEEL, WOOD } from '../../../art/palette.ts';
import { flat, glow, inked, line, oval, paired, place, rod, solid, star } from '../../../art/pen.ts';
import { radial, svg } from '../../../art/svg.ts';
import { arrow, axe, dagger, hammer, sword } from './arms.ts';
import { FROST, teeth, whole } from './shapes.ts';

/** Drawn from the chest up in a square of 100, with the nose at 50, 53. */
interface Hero {
  readonly colour: string;
  readonly draw: (colour: string) => string[];
}

const half = (d: string): string => whole(d, 50);
const smirk = (): string => line('M44 61Q51 63 57 58.5', INK, 1.4);

export function face(skin: string): string {
  const cheeks = paired(50, glow(38, 55, 7, BLUSH, 0.4));
  return solid('M43 62H57V78H43z', skin, 3) + solid(half('M50 28C28 28 31 46 33 55Q37 67 50 70'), skin, 2.5, cheeks);
}

export function chest(colour: string, markings: string, girth: number = 32): string {
  return solid(half(`M50 80L41 71Q${52 - girth} 73 ${50 - girth} 88L${48 - girth} 104`), colour, 5, markings);
}

const knight: Hero = {
  colour: '#4f8fe8',
  draw: (colour) => [
    place(86, 52, 0.85, sword(), 8),
    solid(
      'M48 20C44 0 20-2 10 20Q17 17 19 20Q10 28 14 40Q24 22 44 26z',
      colour,
      3,
      strands('M42 16Q28 8 18 18M38 21Q26 18 19 29'),
    ),
    chest(STEEL, flat('M38 76H62V104H38z', colour) + line('M50 84V100M44 90H56', GOLD, 3)),
    paired(50, solid('M36 74Q12 68 10 92Q26 94 36 84z', STEEL, 3, line('M10 89Q26 91 36 81', BRASS, 2.5))),
    solid(half('M50 17C24 17 26 44 27 66Q36 77 50 78'), STEEL, 4),
    inked(half('M50 36L34 38Q32 62 50 70'), DARK, 1),
    eyes(0.6, '#5a3418') + lashes(INK) + smallNose() + line('M45 61Q50 62.5 55 61', '#5e1f24', 2),
    solid(
      half('M50 22L26 27L28 38L50 35'),
      '#d5dde6',
      2,
      paired(50, line('M34 29V34M39 28V33M44 27V32', INK, 1.5)) + line('M50 20V38', BRASS, 3),
    ),
  ],
};

const rogue: Hero = {
  colour: '#a873e8',
  draw: (colour) => [
    place(14, 66, 0.62, dagger(), -18) + place(87, 66, 0.62, dagger(), 18),
    chest('#3d2a4d', line('M28 78 66 104', LEATHER, 6) + inked(oval(44, 89, 3), BRASS, 0.8), 28),
    solid('M50 14Q62 6 74 9Q67 14 69 24Q84 48 72 70L50 86 28 70C16 46 30 24 50 14z', colour, 5),
    inked(half('M50 28Q30 36 30 54Q34 70 50 76'), '#24142e', 1),
    solid(half('M50 33Q33 38 34 54L50 66'), FAIR, 2),
    solid('M50 30Q34 34 32 48Q44 44 52 36Q56 43 68 46Q64 34 50 30z', '#e9e4f0', 1.5),
    eyes(2, '#2f9a62') + brows('#b9b0c6', 14),
    solid(half('M50 51L32 54Q35 70 50 79'), '#3d2a4d', 2.5, line('M38 60Q50 66 62 60M42 67Q50 71 58 67', INK, 1, 0.5)),
  ],
};

const wizard: Hero = {
  colour: '#37c4c0',
  draw: (colour) => [
    rod('M88 104V40Q80 32 86 24', WOOD, 4) + glow(89, 27, 15, FROST) + solid(oval(89, 27, 6.5), FROST, 2),
    chest(colour, paired(50, line('M34 74 38 104', GOLD, 3)), 28),
    face(RUDDY),
    solid(half('M50 56L33 50Q28 72 40 84Q44 96 50 102'), '#eef0f4', 3, strands('M42 68Q42 82 48 92M57 68Q58 80 53 88')),
    eyes(-1, '#3f86b8') + brows('#fff', -10),
    paired(50, solid('M50 55Q38 53 32 67Q44 66 50 60z', '#fff', 1.5)) + nose(RUDDY, 4.5),
    solid(
      'M31 32Q38 8 52 3Q66 0 76 14Q66 9 61 13L69 32z',
      colour,
      4,
      line('M30 28Q50 23 70 28', '#1c5560', 6) + place(51, 14, 1, flat(star(5, 5, 2), GOLD)),
    ),
    solid('M12 40Q26 27 50 28T84 38Q66 39 50 36Q30 37 12 40z', colour, 2),
  ],
};

const barbarian: Hero = {
  colour: '#f0563f',
  draw: (colour) => [
    place(19, 50, 0.62, axe(), -14),
    solid(
      'M30 62 20 56 27 48 18 38 29 34 25 19 38 22 42 6 52 17 64 6 66 21 80 19 73 34 84 40 74 48 80 58 68 62z',
      colour,
      4,
    ),
    chest(TAN, line('M34 96Q44 100 50 92Q56 100 66 96', INK, 1, 0.4) + line('M72 76 36 106', LEATHER, 6), 38),
    paired(50, solid('M40 72Q22 62 10 76L4 88 12 86 12 96 20 89 25 96 29 86 36 88z', '#8f8489', 3)),
    solid(half('M50 28C28 28 30 46 31 60Q34 74 50 75'), TAN, 3, flat('M28 42H72V51H28z', '#2f62b8', 0.75)),
    solid('M30 37Q50 29 70 37V31Q50 22 30 31z', LEATHER, 1.5) + inked(oval(50, 30, 3.4), GOLD, 1),
    eyes(0, '#5a3418') + brows(colour, 18) + nose(TAN, 4) + grin(60),
    inked(teeth(39, 61, 79, 4, 8), BONE, 0.8),
  ],
};

const ranger: Hero = {
  colour: '#74c646',
  draw: (colour) => [
    place(19, 66, 0.55, arrow(), 160) + place(12, 72, 0.55, arrow(), 150),
    line('M84 22V104', ROPE, 1) + rod('M82 18Q90 24 88 34Q102 66 86 104', WOOD, 3.5),
    solid('M31 34H69Q74 56 68 72H32Q26 56 31 34z', '#f5d27a'),
    chest(colour, flat('M38 82H62V104H38z', LEATHER) + line('M45 88 55 94M55 88 45 94', ROPE, 1.2), 27),
    paired(50, solid('M35 44 14 35Q20 54 35 56z', FAIR, 1.5, line('M32 49 22 42', BLUSH, 2, 0.5))),
    face(FAIR) + eyes(-1.4, '#2f9a62') + lashes('#a8763a') + smallNose() + smirk(),
    place(64, 64, 1, braid('#f5d27a', colour, 3), -8),
    solid('M56 26Q58 6 80 2Q78 20 56 26z', BLOOD, 2, line('M56 26 74 8', INK, 0.8, 0.5)),
    solid('M29 36Q34 16 54 13Q68 20 71 36z', colour, 3) +
      solid('M22 40Q46 26 72 27L74 38Q48 33 22 40z', '#478a2c', 1.5),
  ],
};

const friar: Hero = {
  colour: '#f5c343',
  draw: (colour) => [
    place(85, 62, 0.52, hammer(), 12),
    line(oval(50, 15, 17, 4.5), INK, 6) + line(oval(50, 15, 17, 4.5), LIGHT, 3),
    chest(
      colour,
      line('M38 78 50 94 62 78', LEATHER, 1.5) + place(50, 95, 1, inked(star(8, 7, 4), '#fffbe6', 0.8)),
      36,
    ),
    solid('M24 70Q50 56 76 70Q74 84 50 86Q26 84 24 70z', '#c9902a', 3),
    paired(50, solid(oval(28, 51, 4, 5), RUDDY, 1.5)),
    solid(
      half('M50 23C30 23 29 42 29 52Q26 74 50 75'),
      RUDDY,
      3,
      paired(50, glow(36, 57, 9, BLUSH, 0.6)) + flat(oval(43, 28, 6, 2.4), '#fff', 0.5),
    ),
    paired(50, solid('M35 31Q24 32 25 47L31 45 33 39 39 35z', LEATHER, 1.5)),
    eye(1, '#5a3418') + line('M54 47Q58 43 62 47', INK, 1.8) + brows(LEATHER, -12) + nose(RUDDY, 5) + grin(60),
    line('M43 71Q50 73 57 71', IRON, 1, 0.5),
  ],
};

const HEROES: readonly [Hero, ...Hero[]] = [knight, rogue, wizard, barbarian, ranger, friar];

function heroOf(character: number): Hero {
  return HEROES[character % HEROES.length] ?? HEROES[0];
}

export function heroColour(character: number): string {
  return heroOf(character).colour;
}

/** An adventurer from the chest up, in a square of 100. */
export function hero(character: number): string {
  const { colour, draw } = heroOf(character);
  return draw(colour).join('');
}

/** A square portrait that may be cropped to a circle. */
export function heroPortrait(character: number): string {
  const square = 'M0 0H100V100H0z';
  const light = flat(square, radial([0.2, LIGHT, 0.5], [0.6, INK, 0.3], [1, INK, 0.6]));
  return svg(100, 100, flat(square, heroColour(character)), light, place(-14, -6, 1.28, hero(character)));
}
